#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "masks/mask_options.hpp"

namespace puri::masks {

/// A PNG file of these pixels, which are given row by row.
[[nodiscard]] std::string encode_png(std::size_t width, std::span<const Colour> pixels);

}  // namespace puri::masks
