// The fast path for rows whose cells are each the one byte 0 or 1. All such rows of a pattern have the same length and
// differ only in the lowest bit of those bytes, so a row is checked against a template many bytes at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "io/table/table.hpp"

namespace puri::io {

class BitRowTemplate {
public:
    /// A pattern of one cell and a greater `width` stands for bare digits.
    BitRowTemplate(const RowPattern& pattern, std::size_t width);

    [[nodiscard]] bool is_for(const RowPattern& pattern) const { return pattern == pattern_; }
    [[nodiscard]] std::size_t row_bytes() const { return zeros_.size(); }

    /// If the text starts with a row of the pattern, writes its cells and returns true.
    [[nodiscard]] bool read(std::string_view text, std::span<std::uint8_t> cells) const;

private:
    RowPattern pattern_;
    std::size_t stride_;
    std::string zeros_;       // the row of all 0s
    std::string fixed_bits_;  // of each byte, the bits that every row shares with it
};

}  // namespace puri::io
