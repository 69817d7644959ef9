// What `check` and `review` make of their arguments.
#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "check/problem/from_files.hpp"
#include "check/report/report.hpp"
#include "cli/arguments.hpp"
#include "native/languages/build_folder.hpp"

namespace puri::cli {

/// A problem before anything is built.
struct ProblemChoice {
    std::variant<const catalogue::Entry*, check::ProblemFiles> source;

    /// Null for a problem of the catalogue.
    [[nodiscard]] check::ProblemFiles* files() { return std::get_if<check::ProblemFiles>(&source); }
    [[nodiscard]] check::ProblemFacts facts() const;
    [[nodiscard]] check::ReadyProblem make_ready(const check::Platform& platform) const;
};

/// Throws a Failure that suggests others if the catalogue has no such problem.
[[nodiscard]] const catalogue::Entry& listed_problem(const std::string& name, const Text& if_unknown);

/// Tree, square or fraction; else a folder; else one of that name under the roots; else a problem of the catalogue.
/// Throws a Failure.
[[nodiscard]] ProblemChoice choose_problem(const std::string& name, const std::vector<std::filesystem::path>& roots);

/// From --problems, or else PURI_PROBLEMS.
[[nodiscard]] std::vector<std::filesystem::path> problem_roots(const Arguments& arguments);

/// From --python, or else PURI_PYTHON.
[[nodiscard]] native::BuildSettings build_settings(const Arguments& arguments, native::Cache& cache);

/// With the limits of the problem, and the seed and the effort that were asked for.
[[nodiscard]] check::CheckOrder check_order(const Arguments& arguments, const check::ProblemFacts& problem);

/// A fault of the problem's comes with the problem's warnings, which may explain it.
[[nodiscard]] check::CheckedFile check_named_file(const check::ReadyProblem& problem, const std::string& path,
                                                  check::CheckOrder order, const check::Platform& platform);

struct CheckRequest {
    ProblemChoice problem;
    check::CheckCall call;
};

/// Leaves the solutions as the only operands.
[[nodiscard]] CheckRequest read_check_request(Arguments& arguments);

}  // namespace puri::cli
