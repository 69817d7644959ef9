#pragma once

#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <vector>

#include "masks/tiff_rows.hpp"

namespace puri::masks {

/// Decodes the coming rows of a TIFF's tiles, each on a thread of its own, while the caller searches the present one.
class TileDecoders {
public:
    [[nodiscard]] static std::size_t count_worth_starting(std::size_t threads, std::uint64_t width,
                                                          std::uint64_t height, std::uint64_t tile_height);

    /// For the image that the job has just had described.
    TileDecoders(const ImageJob& job, std::uint64_t directory, const PixelLayout& layout, std::uint32_t height,
                 std::size_t count);

    /// Throws what decoding them threw, so the first damage in the file is the one that is reported.
    [[nodiscard]] std::vector<TiffRows::Tile> next();

private:
    struct Decoder {
        Decoder(const ImageJob& job, std::uint64_t directory, const PixelLayout& layout)
            : rule(job.make_rule()), rows(job, directory, layout, *rule) {}

        std::unique_ptr<PixelRule> rule;
        TiffRows rows;
        std::future<std::vector<TiffRows::Tile>> tiles;  // last, so that its thread ends before the rest goes
    };

    void start(Decoder& decoder);

    PixelRule* whole_rule_;
    std::uint64_t height_, next_top_ = 0;
    std::size_t turn_ = 0;
    std::deque<Decoder> decoders_;
};

}  // namespace puri::masks
