#include "catalogue/rules/alphabet.hpp"

namespace puri::catalogue {
namespace {

// Removes the first character.
char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    const auto take_byte = [&text] {
        const auto byte = static_cast<unsigned char>(text.front());
        text.remove_prefix(1);
        return char32_t{byte};
    };
    const char32_t lead = take_byte();
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xEF) return replacement;
    const bool has_three_bytes = lead >= 0xE0;
    char32_t code = lead & (has_three_bytes ? 0x0FU : 0x1FU);
    for (int missing = has_three_bytes ? 2 : 1; missing > 0; --missing) {
        if (text.empty() || (static_cast<unsigned char>(text.front()) & 0xC0U) != 0x80U) return replacement;
        code = (code << 6U) | (take_byte() & 0x3FU);
    }
    return has_three_bytes && code < 0x800 ? replacement : code;
}

}  // namespace

std::u32string decoded(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string encoded(std::u32string_view characters) {
    std::string text;
    text.reserve(characters.size());
    for (const char32_t code : characters) {
        if (code < 0x80) {
            text += static_cast<char>(code);
            continue;
        }
        if (code >= 0x800) text += static_cast<char>(0xE0U | (code >> 12U));
        text += static_cast<char>((code >= 0x800 ? 0x80U : 0xC0U) | ((code >> 6U) & 0x3FU));
        text += static_cast<char>(0x80U | (code & 0x3FU));
    }
    return text;
}

Alphabet::Alphabet(std::string_view written) {
    const std::u32string marks = decoded(written);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const char32_t first = marks[i];
        if (i + 2 < marks.size() && marks[i + 1] == '-') i += 2;
        classes_.push_back({first, marks[i]});
    }
}

std::optional<std::size_t> Alphabet::class_of(char32_t character) const {
    for (std::size_t i = 0; i < classes_.size(); ++i) {
        if (character >= classes_[i].first && character <= classes_[i].last) return i;
    }
    return std::nullopt;
}

std::vector<std::string> Alphabet::classes_in_words() const {
    std::vector<std::string> words;
    words.reserve(classes_.size());
    for (const auto& [first, last] : classes_)
        words.push_back(encoded(first == last ? std::u32string{first} : std::u32string{first, '-', last}));
    return words;
}

std::u32string Alphabet::sample() const {
    constexpr char32_t widest_whole = 128;
    constexpr char32_t steps_in_a_wide_one = 25;
    std::u32string characters;
    for (const auto& [first, last] : classes_) {
        const char32_t width = last - first;
        const char32_t steps = width < widest_whole ? width : steps_in_a_wide_one;
        characters += first;
        for (char32_t step = 1; step <= steps; ++step)
            characters += static_cast<char32_t>(first + (width * step / steps));
    }
    return characters;
}

}  // namespace puri::catalogue
