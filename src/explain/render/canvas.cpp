#include "explain/render/canvas.hpp"

#include <algorithm>

#include "text/display.hpp"

namespace puri::explain {

void Canvas::write(std::size_t line, std::size_t column, std::string_view text, Style style) {
    if (text.empty()) return;
    glyphs_.resize(std::max(lines(), line + 1));
    std::vector<Glyph>& row = glyphs_[line];
    for (const std::string_view character : characters_of(text)) {
        row.resize(std::max(row.size(), column + 1));
        row[column++] = {std::string(character), style};
    }
    columns_ = std::max(columns_, row.size());
}

void Canvas::centre(std::size_t line, std::size_t column, std::string_view text, Style style) {
    write(line, column - std::min(column, display_width(text) / 2), text, style);
}

std::string Canvas::slice(std::size_t line, std::size_t begin, std::size_t end, const Screen& screen) const {
    std::string result;
    Glyph run{"", Style::plain};
    for (std::size_t column = begin; column < end; ++column) {
        const Glyph glyph = line < lines() && column < glyphs_[line].size() ? glyphs_[line][column] : Glyph();
        if (glyph.style != run.style) {
            result += screen.styled(run.character, run.style);
            run = {"", glyph.style};
        }
        run.character += glyph.character;
    }
    return result + screen.styled(run.character, run.style);
}

}  // namespace puri::explain
