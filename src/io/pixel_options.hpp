#pragma once

#include <cstdint>
#include <optional>

namespace puri::io {

/// The user's part of the rule for which pixels are 1. A long double holds any sample exactly.
struct PixelOptions {
    enum class Test : std::uint8_t { not_zero, at_least, equal, any };

    Test test = Test::not_zero;
    long double operand = 0;
    bool invert = false;
    std::optional<long double> nodata, min_alpha;
};

}  // namespace puri::io
