// How a solution's time grows with its input.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "check/run/outcome.hpp"

namespace puri::check {

struct Timing {
    std::size_t bytes;
    Seconds solution, reference;
};

struct Growth {
    double exponent;  ///< Of the input's bytes.
    double excess;    ///< The slowest case's time, over what growth in step with the input would give.
};

/// Nothing unless the time grows clearly faster than both the input and the reference's time.
[[nodiscard]] std::optional<Growth> find_fast_growth(std::span<const Timing> timings);

/// As in n³, where the input has n to the power of `dimensions` values.
[[nodiscard]] Text power_of_n(const Growth& growth, int dimensions);

}  // namespace puri::check
