#include "masks/preview.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "masks/mask_options.hpp"
#include "masks/png_writer.hpp"

namespace puri::masks {
namespace {

constexpr std::size_t max_cells = 1400;
constexpr std::size_t enlarged_side = 640;

struct Picture {
    std::size_t width, height;
    std::vector<Colour> pixels;

    void outline(std::size_t left, std::size_t top, std::size_t right, std::size_t bottom, Colour colour) {
        constexpr std::size_t thickness = 3;
        for (std::size_t y = top; y < bottom; ++y) {
            for (std::size_t x = left; x < right; ++x) {
                Colour& pixel = pixels[(y * width) + x];
                const bool on_edge = std::min({x - left, y - top, right - 1 - x, bottom - 1 - y}) < thickness;
                for (std::size_t i = 0; i < pixel.size(); ++i)
                    pixel[i] = on_edge ? colour[i] : static_cast<std::uint8_t>(((4 * pixel[i]) + colour[i]) / 5);
            }
        }
    }
};

}  // namespace

void Preview::begin(std::size_t width) {
    width_ = width;
    while (cells_for(width) > max_cells) scale_ *= 2;
}

void Preview::add_row(PackedRow row) {
    if (cells_for(++height_) > max_cells) halve();
    if (ones_.size() < cells_for(height_)) ones_.emplace_back(cells_for(width_));
    const std::size_t step = std::min<std::size_t>(scale_, 64);
    const int shift = std::countr_zero(scale_);
    for (std::size_t x = 0; x < width_; x += step) {
        ones_.back()[x >> shift] += static_cast<unsigned>(std::popcount((row[x / 64] >> (x % 64)) << (64 - step)));
    }
}

void Preview::halve() {
    scale_ *= 2;
    const auto fine =
        std::exchange(ones_, std::vector((ones_.size() + 1) / 2, std::vector<std::uint64_t>(cells_for(width_))));
    for (std::size_t y = 0; y < fine.size(); ++y) {
        for (std::size_t x = 0; x < fine[y].size(); ++x) ones_[y / 2][x / 2] += fine[y][x];
    }
}

std::string Preview::png(std::span<const Rect> outlined) const {
    const std::size_t zoom = std::max<std::size_t>(1, enlarged_side / std::max(cells_for(width_), cells_for(height_)));
    Picture picture{cells_for(width_) * zoom, cells_for(height_) * zoom, {}};
    for (std::size_t y = 0; y < picture.height; ++y) {
        for (std::size_t x = 0; x < picture.width; ++x) {
            const std::uint64_t area =
                std::min(scale_, width_ - (x / zoom * scale_)) * std::min(scale_, height_ - (y / zoom * scale_));
            const std::uint64_t ones = ones_[y / zoom][x / zoom];
            // A single hole in a large cell must still show, and so must a single 1.
            const auto grey =
                static_cast<std::uint8_t>(ones == 0 || ones == area ? 255 * ones / area : 48 + (160 * ones / area));
            picture.pixels.push_back({grey, grey, grey});
        }
    }
    for (const Rect& rect : outlined) {
        picture.outline(rect.x / scale_ * zoom, rect.y / scale_ * zoom, cells_for(rect.x + rect.width) * zoom,
                        cells_for(rect.y + rect.height) * zoom,
                        &rect == outlined.data() ? Colour{230, 40, 40} : Colour{30, 120, 240});
    }
    return encode_png(picture.width, picture.pixels);
}

}  // namespace puri::masks
