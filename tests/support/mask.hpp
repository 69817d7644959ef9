#pragma once

#include <cstdint>
#include <puri/mask.hpp>
#include <random>
#include <vector>

namespace puri::testing {

/// A mask that owns its bytes.
struct Mask {
    std::size_t width = 0, height = 0;
    std::vector<std::uint8_t> pixels;

    [[nodiscard]] MaskView view() const { return {pixels.data(), width, height, static_cast<std::ptrdiff_t>(width)}; }
    [[nodiscard]] std::uint8_t& at(std::size_t x, std::size_t y) { return pixels[(y * width) + x]; }

    void fill(Rect rect, std::uint8_t value) {
        for (std::size_t y = rect.y; y < rect.y + rect.height; ++y) std::fill_n(&at(rect.x, y), rect.width, value);
    }

    [[nodiscard]] std::vector<std::uint64_t> packed_row(std::size_t y) const {
        std::vector<std::uint64_t> words(packed_words(width));
        for (std::size_t x = 0; x < width; ++x) {
            if (pixels[(y * width) + x] != 0) words[x / 64] |= std::uint64_t{1} << (x % 64);
        }
        return words;
    }

    friend bool operator==(const Mask&, const Mask&) = default;
};

template <class IsOne>
Mask draw_mask(std::size_t width, std::size_t height, IsOne is_one) {
    Mask mask{width, height, std::vector<std::uint8_t>(width * height)};
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) mask.at(x, y) = is_one(x, y) ? 1 : 0;
    }
    return mask;
}

inline Mask transposed(const Mask& mask) {
    return draw_mask(mask.height, mask.width,
                     [&](std::size_t x, std::size_t y) { return mask.pixels[(x * mask.width) + y] != 0; });
}

/// Calls visit(mask) for every mask of at most `max_cells` cells.
template <class Visit>
void for_each_tiny_mask(std::size_t max_cells, Visit visit) {
    for (std::size_t width = 1; width <= max_cells; ++width) {
        for (std::size_t height = 1; width * height <= max_cells; ++height) {
            for (std::size_t bits = 0; bits >> (width * height) == 0; ++bits) {
                visit(draw_mask(width, height,
                                [&](std::size_t x, std::size_t y) { return ((bits >> ((y * width) + x)) & 1U) != 0; }));
            }
        }
    }
}

/// Noise of any density under a few blocks of 1s and 0s. A 1 is any byte but 0.
inline Mask random_mask(std::size_t width, std::size_t height, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const std::uint64_t rarity = std::uint64_t{1} << (random() % 14);
    Mask mask = draw_mask(width, height, [&](std::size_t, std::size_t) { return random() % rarity != 0; });
    for (std::uint64_t blocks = random() % 8; blocks > 0; --blocks) {
        const std::size_t x = random() % width;
        const std::size_t y = random() % height;
        mask.fill({x, y, 1 + (random() % (width - x)), 1 + (random() % (height - y))}, blocks % 4 == 0 ? 0 : 1);
    }
    for (std::uint8_t& pixel : mask.pixels) pixel = static_cast<std::uint8_t>(pixel * (1 + (random() % 255)));
    return mask;
}

}  // namespace puri::testing
