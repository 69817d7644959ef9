// How a solution's time grows with its input.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "check/run/outcome.hpp"

namespace puri::check {

struct Timing {
    std::size_t bytes;
    Seconds solution, reference;
    double scale = 0;  ///< As scale_of() gives it. Only slowness_of() needs this and `size`.
    Text size;
};

/// A case that takes less may be over before its start is noticed, and then seems to take no time at all.
inline constexpr Seconds least_measurable_time{0.003};

/// To judge growth, the larger input must have at least this many times the bytes of the smaller.
inline constexpr std::size_t least_size_ratio = 10;

/// What a solution's time depends on: the input's length or, if it is only a few numbers, the greatest of them.
[[nodiscard]] double scale_of(std::string_view input);

/// What leads up to a case that is too slow.
struct Slowness {
    std::vector<Timing> timings;  ///< At up to four sizes, of which the last is too slow. Empty if that one is tiny.
    Text growth;                  ///< Empty if they show none.
};

[[nodiscard]] Slowness slowness_of(std::span<const Timing> passed, const Timing& too_slow, int dimensions);

struct Growth {
    double exponent;    ///< Of the input's bytes.
    double excess = 0;  ///< The slowest case's time, over what growth in step with the input would give.
};

/// Nothing unless the time grows clearly faster than the input, and ends far above the reference's time.
[[nodiscard]] std::optional<Growth> find_fast_growth(std::span<const Timing> timings);

/// As in n³, where the input has n to the power of `dimensions` values.
[[nodiscard]] Text power_of_n(const Growth& growth, int dimensions);

}  // namespace puri::check
