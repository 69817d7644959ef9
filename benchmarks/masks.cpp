#include "masks.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <random>

namespace puri::benchmark {
namespace {

using testing::draw_mask;
using testing::Mask;

constexpr std::size_t side = 8000;

// Draws on the square from (−1, −1) to (1, 1).
template <class Inside>
Mask draw_shape(Inside inside) {
    const auto scaled = [](std::size_t at) { return (2 * static_cast<double>(at) / side) - 1; };
    return draw_mask(side, side, [&](std::size_t x, std::size_t y) { return inside(scaled(x), scaled(y)); });
}

Mask disc() {
    return draw_shape([](double x, double y) { return (x * x) + (y * y) < 0.96; });
}

Mask tilted() {
    return draw_shape([sine = std::sin(0.3), cosine = std::cos(0.3)](double x, double y) {
        return std::abs((x * cosine) + (y * sine)) < 0.82 && std::abs((y * cosine) - (x * sine)) < 0.62;
    });
}

Mask panorama() {
    Mask mask = draw_shape([](double x, double y) {
        const double bulge = std::abs(std::remainder(x, 0.4));  // five photographs side by side
        return std::abs(x + (0.05 * y * y)) < 0.94 && std::abs(y + (0.06 * x)) < 0.9 - (3 * bulge * bulge);
    });
    std::mt19937_64 random(1);
    for (int hole = 0; hole < 12; ++hole) {
        mask.fill({random() % (side - 100), random() % (side - 100), 10 + (random() % 90), 10 + (random() % 90)}, 0);
    }
    return mask;
}

template <unsigned percent>
Mask noise() {
    std::mt19937_64 random(percent);
    return draw_mask(side, side, [&](std::size_t, std::size_t) { return random() % 100 < percent; });
}

}  // namespace

std::span<const MaskRecipe> mask_recipes() {
    static constexpr std::array<MaskRecipe, 5> recipes{{{"disc", MaskKind::shape, disc},
                                                        {"panorama with holes", MaskKind::shape, panorama},
                                                        {"tilted rectangle", MaskKind::shape, tilted},
                                                        {"50% noise", MaskKind::noise, noise<50>},
                                                        {"99% noise", MaskKind::noise, noise<99>}}};
    return recipes;
}

std::string describe(Rect rect) {
    return fmt::format("{}x{}+{}+{}", rect.width, rect.height, rect.x, rect.y);
}

}  // namespace puri::benchmark
