#include "masks/tile_decoders.hpp"

#include <algorithm>

namespace puri::masks {

std::size_t TileDecoders::count_worth_starting(std::size_t threads, std::uint64_t width, std::uint64_t height,
                                               std::uint64_t tile_height) {
    constexpr std::uint64_t least_pixels = 1 << 17;  // in a row of tiles, to outweigh starting a thread
    constexpr std::uint64_t most = 8;                // the one search keeps no more of them busy
    if (width * tile_height < least_pixels) return 0;
    return std::min<std::uint64_t>({threads, (height + tile_height - 1) / tile_height, most});
}

TileDecoders::TileDecoders(const ImageJob& job, std::uint64_t directory, const PixelLayout& layout,
                           std::uint32_t height, std::size_t count)
    : whole_rule_(&job.rule()), height_(height) {
    while (decoders_.size() < count) start(decoders_.emplace_back(job, directory, layout));
}

std::vector<TiffRows::Tile> TileDecoders::next() {
    Decoder& decoder = decoders_[turn_++ % decoders_.size()];
    std::vector<TiffRows::Tile> tiles = decoder.tiles.get();
    whole_rule_->join(*decoder.rule);
    start(decoder);
    return tiles;
}

void TileDecoders::start(Decoder& decoder) {
    if (next_top_ >= height_) return;
    decoder.tiles =
        std::async(std::launch::async, &TiffRows::read_tiles, &decoder.rows, static_cast<std::uint32_t>(next_top_));
    next_top_ += decoder.rows.tile_height();
}

}  // namespace puri::masks
