#include "check/advice/growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace puri::check {

std::optional<Growth> find_fast_growth(std::span<const Timing> timings) {
    // Below these, caches, a logarithm or a busy machine could be the cause.
    constexpr Seconds least_time{0.25};
    constexpr double least_excess = 3;
    constexpr double least_exponent = 1.35;
    constexpr double least_lag = 5;

    const auto slowest = std::ranges::max_element(timings, {}, &Timing::solution);
    if (slowest == timings.end() || slowest->solution < least_time ||
        slowest->solution < least_lag * slowest->reference)
        return std::nullopt;
    // It is held against the slowest, for its size, of the inputs that are ten times smaller, or not much more.
    std::size_t middle_bytes = 0;
    for (const Timing& timing : timings) {
        if (timing.bytes <= slowest->bytes / 10) middle_bytes = std::max(middle_bytes, timing.bytes);
    }
    const auto rate = [](const Timing& timing) { return timing.solution.count() / static_cast<double>(timing.bytes); };
    const Timing* middle = nullptr;
    for (const Timing& timing : timings) {
        const bool is_middling = timing.bytes > middle_bytes / 2 && timing.bytes <= middle_bytes;
        if (is_middling && (middle == nullptr || rate(timing) > rate(*middle))) middle = &timing;
    }
    if (middle == nullptr || middle->solution <= Seconds()) return std::nullopt;
    const double excess = rate(*slowest) / rate(*middle);
    const double size_ratio = static_cast<double>(slowest->bytes) / static_cast<double>(middle->bytes);
    const double exponent = 1 + (std::log(excess) / std::log(size_ratio));
    return excess >= least_excess && exponent >= least_exponent ? std::optional(Growth{exponent, excess})
                                                                : std::nullopt;
}

Text power_of_n(const Growth& growth, int dimensions) {
    const double power = std::round(2 * growth.exponent) * dimensions / 2;
    constexpr std::array whole_powers{"n²", "n³", "n⁴", "n⁵"};
    if (power == std::floor(power) && power >= 2 && power <= 5)
        return whole_powers.at(static_cast<std::size_t>(power) - 2);
    return fmt::format("n^{:g}", power);
}

}  // namespace puri::check
