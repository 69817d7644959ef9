#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <type_traits>

#include "io/pixel_options.hpp"

namespace puri::io {

/// The sample that a number stands for, if the type has one. A float takes the nearest, so that 0.1 finds 0.1f.
template <class Sample>
std::optional<Sample> as_sample(std::optional<long double> number) {
    using Limits = std::numeric_limits<Sample>;
    if (!number) return std::nullopt;
    // On Apple's chips a long double is only a double, which rounds the greatest 64-bit sample up to this.
    const long double too_great = static_cast<long double>(Limits::max()) + 1;
    const bool exact = *number >= Limits::lowest() && *number < too_great && *number == std::floor(*number);
    return exact || Limits::is_iec559 ? std::optional(static_cast<Sample>(*number)) : std::nullopt;
}

/// As in GDAL, floats of either width match to within a few units of a float32's last place, or if they are so far out
/// that their sum overflows. That is how -3.40282e+38, as many programs print it, finds the lowest float.
template <class Sample>
constexpr bool is_nodata(Sample value, Sample nodata) {
    if constexpr (std::is_floating_point_v<Sample>) {
        constexpr Sample closeness = 2 * std::numeric_limits<float>::epsilon();
        return (value == nodata) | (std::abs(value - nodata) < closeness * std::abs(value + nodata));
    } else {
        return value == nodata;
    }
}

/// Every test of a value is whether it lies inside a range, or outside it. NaN passes neither.
template <class Sample>
class ValueTest {
public:
    explicit ValueTest(const PixelOptions& options)
        : outside_(options.invert != (options.test == PixelOptions::Test::not_zero)) {
        using Limits = std::numeric_limits<Sample>;
        const Sample greatest = Limits::has_infinity ? Limits::infinity() : Limits::max();
        const Sample least = Limits::has_infinity ? static_cast<Sample>(-Limits::infinity()) : Limits::lowest();
        std::optional<Sample> low = least;
        if (options.test == PixelOptions::Test::not_zero) low = Sample{0};
        if (options.test == PixelOptions::Test::equal) low = as_sample<Sample>(options.operand);
        if (options.test == PixelOptions::Test::at_least && options.operand > least) {
            low = as_sample<Sample>(Limits::is_integer ? std::ceil(options.operand) : options.operand);
        }
        if (!low) return;
        low_ = *low;
        high_ =
            options.test == PixelOptions::Test::at_least || options.test == PixelOptions::Test::any ? greatest : *low;
    }

    [[nodiscard]] bool operator()(Sample value) const {
        const bool inside = (value >= low_) & (value <= high_);  // no branch, so that a row becomes vector code
        if constexpr (std::is_floating_point_v<Sample>) return (inside != outside_) & !std::isnan(value);
        return inside != outside_;
    }

private:
    Sample low_ = 1, high_ = 0;
    bool outside_;
};

}  // namespace puri::io
