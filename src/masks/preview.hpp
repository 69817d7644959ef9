#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/row_sink.hpp"

namespace puri::masks {

/// A picture of a mask, scaled down as its rows arrive so that it never takes more than a few megabytes.
class Preview final : public io::RowSink {
public:
    void begin(std::size_t width) override;
    void add_row(PackedRow row) override;

    /// A PNG file: 1s white, 0s black, mixed cells grey, and the rectangles outlined.
    [[nodiscard]] std::string png(std::span<const Rect> outlined) const;

private:
    [[nodiscard]] std::size_t cells_for(std::uint64_t pixels) const { return (pixels + scale_ - 1) / scale_; }
    void halve();

    std::size_t width_ = 0;
    std::uint64_t height_ = 0;
    std::uint64_t scale_ = 1;                       // a power of two: the side of a cell, in pixels
    std::vector<std::vector<std::uint64_t>> ones_;  // in each cell
};

}  // namespace puri::masks
