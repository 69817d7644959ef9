#pragma once

#include <string>

#include "check/problem/facts.hpp"
#include "check/search/search.hpp"

namespace puri::check {

/// All that a report has below its verdict, in both languages, for assets/page/report.css. `story` opens it, and
/// `drawing` is HTML that shows the failing input.
[[nodiscard]] std::string findings_html(const Report& report, const Text& story, const std::string& drawing = {},
                                        std::span<const ParameterFacts> parameters = {});

[[nodiscard]] std::string small_html(const Text& text);

}  // namespace puri::check
