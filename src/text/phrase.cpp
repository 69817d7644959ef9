#include "text/phrase.hpp"

#include <cstdint>
#include <string>

namespace puri {
namespace {

enum class FinalSound : std::uint8_t { vowel, rieul, other_consonant };

// How a value ends when a Korean reads it aloud.
FinalSound final_sound(std::string_view value) {
    value = value.substr(0, value.find_last_not_of("\"')]") + 1);
    if (value.empty()) return FinalSound::vowel;
    // A fraction is read denominator first: 2/3 is 3분의 2.
    if (value.find_first_not_of("0123456789/") == std::string_view::npos) value = value.substr(0, value.find('/'));

    const auto byte = [&](std::size_t from_end) { return static_cast<unsigned char>(value[value.size() - from_end]); };
    if (value.size() >= 3 && (byte(3) & 0xF0U) == 0xE0U) {
        const unsigned code = ((byte(3) & 0x0FU) << 12U) | ((byte(2) & 0x3FU) << 6U) | (byte(1) & 0x3FU);
        const unsigned coda = code >= U'가' && code <= U'힣' ? (code - U'가') % 28 : 0;
        if (coda == 0) return FinalSound::vowel;
        return coda == 8 ? FinalSound::rieul : FinalSound::other_consonant;
    }
    const auto ends_in = [&](std::string_view set) {
        return !value.empty() && set.find(value.back()) != std::string_view::npos;
    };
    if (ends_in("178lLrR")) return FinalSound::rieul;
    return ends_in("036mMnN") ? FinalSound::other_consonant : FinalSound::vowel;
}

std::string ending(std::string_view value, std::string_view forms, Language language) {
    const std::string_view first = forms.substr(0, forms.find('|'));
    const std::string_view second = forms.substr(forms.find('|') + 1);
    if (language == Language::english) return " " + std::string(value == "1" ? first : second);

    const FinalSound sound = final_sound(value);
    const bool as_vowel = sound == FinalSound::vowel || (sound == FinalSound::rieul && first == "으로");
    return std::string(as_vowel ? second : first);
}

std::string fill_in(std::string_view pattern, std::span<const Text> arguments, Language language) {
    std::string result;
    while (!pattern.empty()) {
        if (placeholders_in(pattern.substr(0, 2)) == 0) {
            result += pattern.front();
            pattern.remove_prefix(1);
            continue;
        }
        const std::string& value = arguments[static_cast<std::size_t>(pattern[1] - '0')].in(language);
        const std::size_t close = pattern.find('}');
        result += value;
        if (pattern[2] == ':') result += ending(value, pattern.substr(3, close - 3), language);
        pattern.remove_prefix(close + 1);
    }
    return result;
}

}  // namespace

Text fill_in(std::string_view english, std::string_view korean, std::span<const Text> arguments) {
    return {fill_in(english, arguments, Language::english), fill_in(korean, arguments, Language::korean)};
}

}  // namespace puri
