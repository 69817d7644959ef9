// What every form of the report says.
#pragma once

#include <optional>
#include <string>

#include "check/problem/facts.hpp"
#include "check/search/search.hpp"
#include "explain/walkthrough.hpp"

namespace puri::check {

[[nodiscard]] std::string in_seconds(Seconds time);

/// What happened, where it was found, and how far it was shrunk.
[[nodiscard]] Text story_of_failure(const ProblemFacts& problem, const Report& report, const Counterexample& example);

/// The line, its source and the cause, as far as they are known.
[[nodiscard]] Text place_of_crash(const Report& report);

/// What was tried, and against which file if the problem has one.
[[nodiscard]] Text story_of_pass(const Report& report);

/// Nothing if the problem has no lesson, so that its name is empty.
[[nodiscard]] std::optional<explain::Walkthrough> walk_through(std::string_view lesson, const std::string& input);

}  // namespace puri::check
