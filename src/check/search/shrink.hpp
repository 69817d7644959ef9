#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "check/search/judge.hpp"

namespace puri::check {

/// Time since any fixed moment. The search has no clock of its own.
using Clock = std::function<Seconds()>;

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

}  // namespace puri::check
