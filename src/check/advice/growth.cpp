#include "check/advice/growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/phrases/diagnosis.hpp"

namespace puri::check {
namespace {

constexpr double least_exponent = 1.35;  // below it, caches or a logarithm could be the cause
constexpr std::size_t few_numbers_bytes = 48;

// `timings` rise in size, and the last only shows a time that the solution needs at least.
Text growth_in(std::span<const Timing> timings, int dimensions) {
    constexpr double steep_exponent = 4.5;
    const auto exponent_at = [&](std::size_t i) {
        const Timing& smaller = timings[i - 1];
        return std::log(timings[i].solution / smaller.solution) / std::log(timings[i].scale / smaller.scale);
    };
    const std::size_t last = timings.size() - 1;
    const double at_least = exponent_at(last);
    const double measured = last >= 2 ? exponent_at(last - 1) : 0;
    const double exponent = measured >= least_exponent ? measured : at_least;
    if (exponent < least_exponent) return {};
    if (exponent >= steep_exponent) return say::grows_steeply();
    if (timings.back().bytes <= few_numbers_bytes) dimensions = 1;
    // Caches slow the larger sizes, so a power is rounded down rather than up.
    const Growth rounded{exponent < 1.7 ? 1.5 : std::floor(exponent + 0.35)};
    return (measured >= least_exponent ? say::grows_as : say::grows_at_least_as)(power_of_n(rounded, dimensions));
}

}  // namespace

double scale_of(std::string_view input) {
    double greatest = 0;
    double number = 0;
    for (const char byte : input.substr(0, input.size() <= few_numbers_bytes ? input.size() : 0)) {
        number = byte >= '0' && byte <= '9' ? (10 * number) + (byte - '0') : 0;
        greatest = std::max(greatest, number);
    }
    const bool is_numbers = input.find_first_of("[\"") == std::string_view::npos;
    return is_numbers && greatest > 0 ? greatest : static_cast<double>(input.size());
}

Slowness slowness_of(std::span<const Timing> passed, const Timing& too_slow, int dimensions) {
    constexpr std::size_t most_sizes = 4;
    constexpr double least_step = 1.5;
    constexpr double most_step = 50;
    std::vector<Timing> timings{too_slow};
    while (timings.size() < most_sizes) {
        // The slowest of the clearly smaller inputs is the likeliest to be of the same shape.
        const Timing* slowest = nullptr;
        for (const Timing& timing : passed) {
            const bool is_smaller = least_step * timing.scale <= timings.back().scale;
            if (is_smaller && (slowest == nullptr || timing.solution > slowest->solution)) slowest = &timing;
        }
        // A far smaller input that took long shows only a runtime warming up.
        if (slowest == nullptr || (timings.size() > 1 && most_step * slowest->scale < timings.back().scale)) break;
        timings.push_back(*slowest);
    }
    if (timings.size() == 1) return {};
    std::ranges::reverse(timings);
    return {timings, growth_in(timings, dimensions)};
}

std::optional<Growth> find_fast_growth(std::span<const Timing> timings) {
    // Below these, caches, a logarithm or a busy machine could be the cause.
    constexpr Seconds least_time{0.25};
    constexpr double least_excess = 3;
    constexpr double least_lag = 5;

    const auto slowest = std::ranges::max_element(timings, {}, &Timing::solution);
    if (slowest == timings.end() || slowest->solution < least_time ||
        slowest->solution < least_lag * slowest->reference)
        return std::nullopt;
    // It is compared with the largest inputs of a tenth of its size or less. The slowest of those for each byte counts.
    std::size_t middle_bytes = 0;
    for (const Timing& timing : timings) {
        if (timing.bytes <= slowest->bytes / least_size_ratio) middle_bytes = std::max(middle_bytes, timing.bytes);
    }
    const auto rate = [](const Timing& timing) {
        return std::max(timing.solution, least_measurable_time).count() / static_cast<double>(timing.bytes);
    };
    const Timing* middle = nullptr;
    for (const Timing& timing : timings) {
        const bool is_middling = timing.bytes > middle_bytes / 2 && timing.bytes <= middle_bytes;
        if (is_middling && (middle == nullptr || rate(timing) > rate(*middle))) middle = &timing;
    }
    if (middle == nullptr) return std::nullopt;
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
