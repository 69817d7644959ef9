#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "masks/tiff_file.hpp"

namespace puri::masks {

/// The rows of one directory of a TIFF, in strips or in tiles, as the bits that a rule gives for them.
class TiffRows {
public:
    TiffRows(const ImageJob& job, std::uint64_t directory, PixelLayout layout, PixelRule& rule);

    struct Tile {
        BitMask bits;  ///< Of one row only, if the file leaves the tile out.
        bool left_out;
    };

    /// The view lasts until the next call.
    PackedRow next();

    /// The row of tiles from this row of pixels down, wherever next() has got to.
    [[nodiscard]] std::vector<Tile> read_tiles(std::uint32_t top);

    /// Makes next() take each row of tiles from here, and not read it itself.
    void take_tiles_from(std::function<std::vector<Tile>()> supply) { supply_ = std::move(supply); }

    /// 0 for strips.
    [[nodiscard]] std::uint32_t tile_height() const { return tile_height_; }

private:
    PackedRow next_from_strips();
    PackedRow next_from_tiles();
    Tile read_tile(std::uint32_t left, std::uint32_t top);

    [[nodiscard]] bool is_left_out(std::uint32_t block) const;
    std::uint8_t* plane(std::size_t index);
    const std::uint8_t* blank_line(std::size_t pixels);
    PackedRow convert(std::size_t offset, std::size_t pixels);

    const ImageJob* job_;
    std::uint64_t directory_;
    TiffFile file_;
    PixelLayout layout_;
    PixelRule* rule_;
    std::uint32_t width_ = file_.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    std::uint32_t height_ = file_.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    std::uint32_t tile_width_ = 0, tile_height_ = 0;  // 0 for strips
    std::uint32_t y_ = 0;
    std::vector<bool> plane_is_stored_;  // in the block at hand
    std::size_t plane_bytes_ = 0;
    std::unique_ptr<std::uint8_t[]> block_;
    std::deque<TiffFile> strip_readers_;
    std::function<std::vector<Tile>()> supply_;
    std::vector<Tile> tiles_;  // one row of them
    std::vector<std::uint8_t> blank_, woven_;
    std::vector<std::uint64_t> row_;
};

}  // namespace puri::masks
