#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/style.hpp"

namespace puri::explain {

/// Lines of characters that can be written in any order. Each character must be one column wide.
class Canvas {
public:
    void write(std::size_t line, std::size_t column, std::string_view text, Style style = Style::plain);

    /// Writes text so that its middle falls on the column.
    void centre(std::size_t line, std::size_t column, std::string_view text, Style style = Style::plain);

    [[nodiscard]] std::size_t lines() const { return glyphs_.size(); }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] bool is_blank(std::size_t line) const { return line >= lines() || glyphs_[line].empty(); }

    /// The columns from `begin` up to `end` of a line, filled out with spaces.
    [[nodiscard]] std::string slice(std::size_t line, std::size_t begin, std::size_t end, const Screen& screen) const;

private:
    struct Glyph {
        std::string character = " ";
        Style style = Style::plain;
    };

    std::vector<std::vector<Glyph>> glyphs_;
    std::size_t columns_ = 0;
};

}  // namespace puri::explain
