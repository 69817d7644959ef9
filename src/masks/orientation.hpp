// EXIF's and TIFF's orientation: 1 shows the pixels as stored, 2 to 4 mirror them, and 5 to 8 also swap the axes.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "io/row_sink.hpp"

namespace puri::masks {

inline constexpr unsigned as_stored_orientation = 1;

/// As much of an EXIF block as is worth reading for it.
inline constexpr std::uint64_t max_exif_bytes = 1 << 20;

constexpr bool is_turned(unsigned orientation) {
    return orientation >= 2 && orientation <= 8;
}

constexpr bool swaps_axes(unsigned orientation) {
    return orientation >= 5 && orientation <= 8;
}

/// From an EXIF block, with or without its "Exif" prefix. A block that gives none shows the pixels as stored.
[[nodiscard]] unsigned orientation_in_exif(std::string_view block);

/// Holds a mask, and at its end gives it to `next` as the orientation shows it.
[[nodiscard]] std::unique_ptr<io::RowSink> as_shown(io::RowSink& next, unsigned orientation);

}  // namespace puri::masks
