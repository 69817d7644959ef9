// The warning, on a pass, that a solution's time grows faster than its input.
#pragma once

#include <optional>

#include "check/search/finder.hpp"

namespace puri::check {

/// Adds it to the report only if new runs bear out what the search's times suggest. Those runs are probes, and the
/// result is the failure that one of them may show.
[[nodiscard]] std::optional<Finding> warn_of_growth(Judge& judge, Finder& finder, Report& report);

}  // namespace puri::check
