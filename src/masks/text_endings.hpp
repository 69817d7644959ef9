// Whether a grid of text was cut off, in the places where GDAL takes what is left for a whole grid.
#pragma once

#include <cstdint>

#include "io/source.hpp"

namespace puri::masks {

enum class Ending : std::uint8_t {
    whole,
    cut_off,
    in_doubt  ///< Nothing follows the last value, so it may have lost digits.
};

/// An XYZ grid states no size, and may leave points out. So a short last row shows a cut only if the others are alike.
[[nodiscard]] Ending ending_of_xyz_grid(io::Source& source);

/// For Esri's and GRASS's grids, whose last value GDAL reads as 0 if it is gone.
[[nodiscard]] Ending ending_of_ascii_grid(io::Source& source, std::uint64_t pixels);

}  // namespace puri::masks
