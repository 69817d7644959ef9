#include "text/display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace puri {
namespace {

// Not by the C library, whose answers need a UTF-8 locale that the machine may not have.
int width_of(char32_t code, std::string_view bytes) {
    const auto is_in = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (code < 0x20 || is_in(0x7F, 0x9F) || is_in(0x2028, 0x2029) || is_in(0xD800, 0xDFFF) || is_in(0xFFFE, 0xFFFF))
        return -1;
    if (code < 0x300) return 1;
    // Combining marks, the vowels and finals of decomposed Hangul, what only steers a layout, and variation selectors.
    if (code <= 0x36F || is_in(0x1160, 0x11FF) || is_in(0x200B, 0x200F) || is_in(0x202A, 0x202E) ||
        is_in(0x2060, 0x206F) || is_in(0x3099, 0x309A) || is_in(0xFE00, 0xFE0F) || code == 0xFEFF) {
        return 0;
    }
    return fmt::formatted_size("{:2}", bytes) == bytes.size() ? 2 : 1;
}

struct Character {
    std::string_view bytes;
    int width;  // negative for a control character or a broken byte

    [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(std::max(width, 0)); }
};

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    // The standard library's decoder would bring all of its locales into the playground's download.
    while (!text.empty()) {
        std::array<char, 4> padded{};
        text.copy(padded.data(), padded.size());
        std::uint32_t code = 0;
        int error = 0;
        const char* end = fmt::detail::utf8_decode(padded.data(), &code, &error);
        const std::string_view bytes = text.substr(0, error != 0 ? 1 : static_cast<std::size_t>(end - padded.data()));
        visit(Character{bytes, error != 0 ? -1 : width_of(code, bytes)});
        text.remove_prefix(bytes.size());
    }
}

std::string padding(std::string_view text, std::size_t width) {
    std::string spaces(width - std::min(width, display_width(text)), ' ');
    return spaces;
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for_each_character(text, [&](Character character) { width += character.columns(); });
    return width;
}

std::vector<std::string_view> characters_of(std::string_view text) {
    std::vector<std::string_view> characters;
    for_each_character(text, [&](Character character) { characters.push_back(character.bytes); });
    return characters;
}

std::string pad_left(std::string_view text, std::size_t width) {
    return padding(text, width).append(text);
}

std::string pad_right(std::string_view text, std::size_t width) {
    return std::string(text) + padding(text, width);
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
    std::vector<std::string> lines(1);
    std::size_t used = 0;
    for_each_character(text, [&](Character character) {
        const bool full = used > 0 && used + character.columns() > width;
        if (character.bytes == "\n" || (full && character.bytes == " ")) {
            lines.emplace_back();
            used = 0;
            return;
        }
        if (full) {
            std::string carried;
            if (const std::size_t space = lines.back().rfind(' '); space != std::string::npos) {
                carried = lines.back().substr(space + 1);
                lines.back().erase(space);
            }
            used = display_width(carried);
            lines.push_back(std::move(carried));
        }
        lines.back() += character.bytes;
        used += character.columns();
    });
    return lines;
}

std::string_view leading_columns(std::string_view text, std::size_t width) {
    std::size_t bytes = 0;
    std::size_t used = 0;
    for_each_character(text, [&](Character character) {
        used += character.columns();
        if (used <= width) bytes += character.bytes.size();
    });
    return text.substr(0, bytes);
}

std::string printable(std::string_view text) {
    std::string result;
    for_each_character(text, [&](Character character) {
        if (character.width >= 0) {
            result += character.bytes;
            return;
        }
        for (const char byte : character.bytes) result += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    });
    return result;
}

std::string shortened(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) return std::string(text);
    std::size_t head_end = max_bytes / 2;
    std::size_t tail_begin = text.size() - (max_bytes / 2) + 1;
    while (head_end > 0 && continues_character(text[head_end])) --head_end;
    while (tail_begin < text.size() && continues_character(text[tail_begin])) ++tail_begin;
    return fmt::format("{}…{}", text.substr(0, head_end), text.substr(std::min(tail_begin, text.size())));
}

std::string in_quotes(std::string_view text) {
    std::string quoted = printable(shortened(text, 60));
    // These cannot be seen, and are often why the text is being quoted.
    for (const auto& [bytes, spelling] : {std::pair{"\u200B", "\\u200B"},
                                          {"\u200C", "\\u200C"},
                                          {"\u200D", "\\u200D"},
                                          {"\u200E", "\\u200E"},
                                          {"\u2060", "\\u2060"},
                                          {"\uFEFF", "\\uFEFF"}}) {
        for (std::size_t at = 0; (at = quoted.find(bytes, at)) != std::string::npos;) quoted.replace(at, 3, spelling);
    }
    return '"' + quoted + '"';
}

std::string grouped(std::uint64_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

}  // namespace puri
