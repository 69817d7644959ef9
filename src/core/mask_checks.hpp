// The argument checks that all calls on masks share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <puri/error.hpp>
#include <puri/mask.hpp>
#include <span>

namespace puri::core {

inline std::size_t checked_width(std::size_t width) {
    if (width > max_columns) throw Error("the mask is wider than the limit of 67,108,864 columns");
    return width;
}

inline void require_rows(MaskView rows, std::size_t width) {
    if (rows.width != width) throw Error("the rows are not as wide as the mask");
    if (rows.data == nullptr && rows.width > 0 && rows.height > 0) throw Error("the mask has a size but no data");
}

inline void require_row(PackedRow row, std::size_t width) {
    if (row.size() != packed_words(width)) throw Error("the packed row does not have the words that the width needs");
}

inline std::span<const std::uint8_t> row_of(MaskView mask, std::size_t y) {
    return {mask.data + (static_cast<std::ptrdiff_t>(y) * mask.stride), mask.width};
}

}  // namespace puri::core
