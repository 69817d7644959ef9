// Masks of 0s and 1s, and rectangles in them. x counts columns from the left and y rows from the top, both from 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace puri {

/// The widest mask that any call takes. Rows are unlimited.
inline constexpr std::size_t max_columns = std::size_t{1} << 26;

/// A mask that the caller owns, one byte a pixel. Any byte but 0 is a 1.
struct MaskView {
    const std::uint8_t* data;
    std::size_t width, height;
    std::ptrdiff_t stride;  ///< Bytes from the start of one row to the start of the next. May be 0 or negative.
};

/// A rectangle by its top-left corner and size. All four are 0 where nothing was found.
struct Rect {
    std::size_t x, y, width, height;

    [[nodiscard]] constexpr std::size_t area() const noexcept { return width * height; }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// A row at one bit a pixel: column x is bit x % 64 of word x / 64. Bits past the row's width are ignored.
using PackedRow = std::span<const std::uint64_t>;

/// The number of words in a packed row of this width.
[[nodiscard]] constexpr std::size_t packed_words(std::size_t width) noexcept {
    return (width + 63) / 64;
}

/// Packs a row of bytes into `words`, leaving 0 in the bits past its width.
/// Throws Error unless `words` has packed_words(pixels.size()) elements.
void pack_row(std::span<const std::uint8_t> pixels, std::span<std::uint64_t> words);

}  // namespace puri
