// From the words of a check to what they ask for.
#pragma once

#include "cli/arguments.hpp"
#include "native/report/report.hpp"

namespace puri::cli {

/// --problems, or else PURI_PROBLEMS.
[[nodiscard]] std::vector<std::filesystem::path> problem_roots(const Arguments& arguments);

/// Takes the problem from the operands, and leaves the solutions. It builds and runs nothing.
[[nodiscard]] report::CheckCall read_check_call(Arguments& arguments);

}  // namespace puri::cli
