#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/mask.hpp"

namespace puri::benchmark {

enum class MaskKind : std::uint8_t { shape, noise, worst_case };

/// A mask of about 64 million pixels.
struct MaskRecipe {
    std::string_view name;
    MaskKind kind;
    testing::Mask (*draw)();
};

[[nodiscard]] std::span<const MaskRecipe> mask_recipes();

[[nodiscard]] std::string describe(Rect rect);

}  // namespace puri::benchmark
