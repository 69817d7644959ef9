// Taking text apart. Streams would do, but with their locales they are a twentieth of the playground's download.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace puri {

constexpr bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool is_letter(int byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool is_line_end(int byte) {
    return byte == '\n' || byte == '\r';
}

constexpr bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Text copied from a web page has these in place of spaces.
inline constexpr std::string_view no_break_space = "\xC2\xA0";

/// The text without the spaces and tabs around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

[[nodiscard]] std::string lowercase(std::string_view text);

void replace_all(std::string& text, std::string_view from, std::string_view to);

/// Whether `words`, which have spaces between them, include this one.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view words);

/// Nothing but digits, whose value fits the type. A signed type may have a minus before them.
template <std::integral Number = std::uint64_t>
[[nodiscard]] std::optional<Number> parse_digits(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Removes what comes before the first separator, and that separator.
constexpr std::string_view take_word(std::string_view& rest, char separator = ' ') {
    const std::string_view word = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    return word;
}

/// Removes a word, and says whether it is a number.
template <std::integral Number>
bool take_number(std::string_view& rest, Number& number) {
    const std::optional<Number> parsed = parse_digits<Number>(take_word(rest));
    number = parsed.value_or(number);
    return parsed.has_value();
}

}  // namespace puri
