#pragma once

#include <optional>
#include <string>

#include "native/report/report.hpp"

namespace puri::report {

/// What a verdict is worth, and the limits behind it: those of one file, or else the problem's.
[[nodiscard]] Text small_print(const CheckCall& call, bool is_pass, const std::optional<std::string>& file);

}  // namespace puri::report
