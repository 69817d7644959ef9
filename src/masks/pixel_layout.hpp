#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "masks/mask_options.hpp"

namespace puri::masks {

/// How a file stores its pixels, and which it marks as missing. A reader fills this in and knows no more of the rule.
struct PixelLayout {
    enum class Number : std::uint8_t { unsigned_integer, signed_integer, floating_point };
    enum class Tone : std::uint8_t { light, min_is_white, ink, inverted_ink };  ///< Ink is CMYK.

    struct PaletteEntry {
        Colour colour;
        std::uint8_t alpha;
    };

    Number number = Number::unsigned_integer;
    unsigned bits = 8;  ///< Of a sample: 1 to 16 packed from the top bit down, or 32 or 64.
    bool big_endian = false;
    std::size_t bands = 1;    ///< Samples a pixel.
    std::size_t colours = 1;  ///< How many of them, from the first and leaving out alpha, make its value.
    Tone tone = Tone::light;
    std::optional<std::size_t> alpha_band;
    std::optional<std::uint64_t> full_scale;       ///< White and opaque, if that is not the greatest sample.
    std::optional<std::uint64_t> greatest_sample;  ///< Above which the file is damaged.
    std::optional<long double> nodata;
    std::vector<std::uint16_t> transparent_colour;
    std::vector<PaletteEntry> palette;

    [[nodiscard]] bool is_ink() const { return tone == Tone::ink || tone == Tone::inverted_ink; }
    [[nodiscard]] std::size_t band_of_colour(std::size_t index) const {
        return alpha_band && *alpha_band <= index ? index + 1 : index;
    }
    [[nodiscard]] std::size_t row_bytes(std::size_t width) const { return ((width * bands * bits) + 7) / 8; }
};

}  // namespace puri::masks
