// The warning, on a pass, that a solution's time grows faster than its input.
#pragma once

#include <optional>

#include "check/search/finder.hpp"

namespace puri::check {

/// If the search's times suggest fast growth, runs the solution a few more times, and warns if those runs agree.
/// Returns a finding only if the solution fails in one of them.
[[nodiscard]] std::optional<Finding> warn_of_growth(Judge& judge, Finder& finder, Report& report);

}  // namespace puri::check
