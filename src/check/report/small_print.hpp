#pragma once

#include <optional>

#include "check/report/report.hpp"

namespace puri::check {

/// What a verdict is worth.
[[nodiscard]] Text caveat_on(const ProblemFacts& problem, bool is_pass);

/// The caveat, and the limits behind the verdict: those of one file, or else the problem's.
[[nodiscard]] Text small_print(const CheckCall& call, bool is_pass, const std::optional<Limits>& files_limits);

}  // namespace puri::check
