#include "masks/tiff_rows.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "masks/samples.hpp"

namespace puri::masks {

TiffRows::TiffRows(const ImageJob& job, std::uint64_t directory, PixelLayout layout, PixelRule& rule)
    : job_(&job), directory_(directory), file_(job, directory), layout_(std::move(layout)), rule_(&rule) {
    plane_is_stored_.resize(file_.has_separate_planes() ? layout_.bands : 1);
    if (TIFFIsTiled(file_.get()) != 0) {
        tile_width_ = file_.field<std::uint32_t>(TIFFTAG_TILEWIDTH);
        tile_height_ = file_.field<std::uint32_t>(TIFFTAG_TILELENGTH);
    }
    constexpr std::uint64_t max_bytes = std::uint64_t{1} << 31;
    plane_bytes_ = tile_width_ > 0 ? TIFFTileSize64(file_.get()) : TIFFScanlineSize64(file_.get());
    file_.require(plane_bytes_ > 0);
    if (plane_bytes_ > max_bytes / plane_is_stored_.size()) job.source().fail(say::tiff_block_too_large());
}

PackedRow TiffRows::next() {
    errno = 0;
    const PackedRow row = tile_width_ > 0 ? next_from_tiles() : next_from_strips();
    ++y_;
    return row;
}

// A compressed strip can only be read in order, so each plane has a reader of its own.
PackedRow TiffRows::next_from_strips() {
    for (std::size_t index = 0; index < plane_is_stored_.size(); ++index) {
        const auto band = static_cast<std::uint16_t>(index);
        const TiffFile& reader = y_ == 0 ? strip_readers_.emplace_back(*job_, directory_) : strip_readers_[band];
        plane_is_stored_[band] = !is_left_out(TIFFComputeStrip(file_.get(), y_, band));
        if (plane_is_stored_[band]) reader.require(TIFFReadScanline(reader.get(), plane(band), y_, band) == 1);
    }
    return convert(0, width_);
}

PackedRow TiffRows::next_from_tiles() {
    const std::size_t line = y_ % tile_height_;
    if (line == 0) tiles_ = supply_ ? supply_() : read_tiles(y_);
    row_.assign(packed_words(width_ * rule_->depth()), 0);
    for (std::size_t column = 0; const Tile& tile : tiles_) {
        place_bits(tile.bits.row(tile.left_out ? 0 : line), column, row_);
        column += tile.bits.width();
    }
    return row_;
}

std::vector<TiffRows::Tile> TiffRows::read_tiles(std::uint32_t top) {
    std::vector<Tile> tiles;
    for (std::uint64_t left = 0; left < width_; left += tile_width_)
        tiles.push_back(read_tile(static_cast<std::uint32_t>(left), top));
    return tiles;
}

TiffRows::Tile TiffRows::read_tile(std::uint32_t left, std::uint32_t top) {
    const std::size_t pixels = std::min(tile_width_, width_ - left);
    Tile tile{BitMask(pixels * rule_->depth()), true};
    for (std::size_t band = 0; band < plane_is_stored_.size(); ++band) {
        const std::uint32_t number = TIFFComputeTile(file_.get(), left, top, 0, static_cast<std::uint16_t>(band));
        plane_is_stored_[band] = !is_left_out(number);
        if (!plane_is_stored_[band]) continue;
        tile.left_out = false;
        file_.require(TIFFReadEncodedTile(file_.get(), number, plane(band), static_cast<tmsize_t>(plane_bytes_)) > 0);
    }
    const std::size_t lines = tile.left_out ? 1 : std::min(tile_height_, height_ - top);
    const std::size_t line_bytes = TIFFTileRowSize64(file_.get());
    for (std::size_t line = 0; line < lines; ++line) tile.bits.add_row(convert(line * line_bytes, pixels));
    return tile;
}

// GDAL leaves out a block that is all nodata, or all 0 if there is no nodata.
bool TiffRows::is_left_out(std::uint32_t block) const {
    int error = 0;
    return TIFFGetStrileByteCountWithErr(file_.get(), block, &error) == 0 && error == 0 &&
           TIFFGetStrileOffset(file_.get(), block) == 0;
}

// Left uninitialised, it takes no memory until data fills it.
std::uint8_t* TiffRows::plane(std::size_t index) {
    if (!block_) block_ = std::make_unique_for_overwrite<std::uint8_t[]>(plane_bytes_ * plane_is_stored_.size());
    return block_.get() + (index * plane_bytes_);
}

const std::uint8_t* TiffRows::blank_line(std::size_t pixels) {
    const std::size_t samples = pixels * layout_.bands / plane_is_stored_.size();
    if (8 * blank_.size() < samples * layout_.bits)
        blank_ = repeated_sample(layout_, layout_.nodata.value_or(0), samples);
    return blank_.data();
}

// The bits of the pixels that start at this offset in each plane.
PackedRow TiffRows::convert(std::size_t offset, std::size_t pixels) {
    const std::size_t planes = plane_is_stored_.size();
    const auto line_of = [&](std::size_t band) {
        return plane_is_stored_[band] ? plane(band) + offset : blank_line(pixels);
    };
    if (planes == 1) return rule_->convert(line_of(0), pixels);
    const std::size_t size = layout_.bits / 8;
    woven_.resize(layout_.row_bytes(pixels));
    for (std::size_t band = 0; band < planes; ++band) {
        const std::uint8_t* from = line_of(band);
        for (std::size_t byte = 0; byte < size; ++byte) {
            for (std::size_t x = 0; x < pixels; ++x)
                woven_[(((x * planes) + band) * size) + byte] = from[(x * size) + byte];
        }
    }
    return rule_->convert(woven_.data(), pixels);
}

}  // namespace puri::masks
