#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "check/search/judge.hpp"
#include "check/search/schedule.hpp"

namespace puri::check {

enum class Shrinking : std::uint8_t {
    not_tried,    ///< The input was given.
    smallest,     ///< Proved: every smaller input passed.
    no_step,      ///< No step makes it smaller.
    out_of_time,  ///< The budget ended first.
    no_means      ///< Nothing could tell whether a smaller input is legal.
};

struct ShrinkTask {
    Trial failure;
    std::optional<Steering> steering;
};

[[nodiscard]] bool can_shrink(const Problem& problem, const ShrinkTask& task);

/// Replaces the failure by ever simpler ones that fail in the same way. `on_attempt` is told the share of the budget
/// that is used.
Shrinking shrink(Judge& judge, ShrinkTask& task, const Clock& clock, const std::function<void(double)>& on_attempt);

/// For a trial that ran out of the short limit. Shrinks it first, and runs only the result under the whole limit, which
/// saves one wait for that limit if the solution has an endless loop. Nothing, and no change, if the result passes.
[[nodiscard]] std::optional<Shrinking> shrink_endless_loop(Judge& judge, ShrinkTask& suspect, const Clock& clock,
                                                           const std::function<void(double)>& on_attempt);

}  // namespace puri::check
