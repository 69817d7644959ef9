#include "text/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/display.hpp"

namespace puri {

std::string Screen::styled(std::string_view text, Style style) const {
    constexpr std::array<std::string_view, 7> codes{"", "2", "1", "36", "1;33", "1;32", "1;31"};
    if (!colour || style == Style::plain || text.empty()) return std::string(text);
    return fmt::format("\x1B[{}m{}\x1B[0m", codes.at(static_cast<std::size_t>(style)), text);
}

std::string Screen::paragraph(const Text& text, std::string_view lead, Style style) const {
    const std::size_t indent = display_width(lead);
    std::string result;
    for (const std::string& line : wrap(text.in(language), std::max(width, indent + 10) - indent)) {
        result += pad_right(std::exchange(lead, ""), indent) + styled(line, style) + '\n';
    }
    return result;
}

}  // namespace puri
