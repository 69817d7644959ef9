// Masks of 0s and 1s, and rectangles in them. x counts columns from the left and y rows from the top, both from 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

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

/// What a scanner is given. With `columns`, each "row" is a column of the mask, as a Fortran-order array stores it, and
/// the "width" is the mask's height. Options, results and the rule for ties still speak of the mask itself.
enum class Scan : std::uint8_t { rows, columns };

/// A mask held at one bit a pixel, which grows a row at a time. Each call throws Error for a width above max_columns,
/// rows of another width, or a place outside the mask.
class BitMask {
public:
    explicit BitMask(std::size_t width);

    [[nodiscard]] std::size_t width() const noexcept { return width_; }
    [[nodiscard]] std::size_t height() const noexcept { return height_; }

    void add_rows(MaskView rows);
    void add_row(PackedRow row);

    /// The bits past the width are 0. Adding a row invalidates the view.
    [[nodiscard]] PackedRow row(std::size_t y) const;

    /// Sets a rectangle to 0.
    void clear(Rect rect);

private:
    std::size_t width_, height_ = 0;
    std::size_t block_rows_;
    std::vector<std::vector<std::uint64_t>> blocks_;
};

}  // namespace puri
