// Fitting text to a terminal, and keeping users' text from being taken for anything else.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puri {

/// The columns that UTF-8 text takes on a terminal: two for Hangul, none for a combining mark.
[[nodiscard]] std::size_t display_width(std::string_view text);

[[nodiscard]] std::vector<std::string_view> characters_of(std::string_view text);

[[nodiscard]] std::string pad_left(std::string_view text, std::size_t width);
[[nodiscard]] std::string pad_right(std::string_view text, std::size_t width);

/// Breaks text into lines of at most `width` columns, at spaces where it can.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// As much of the text's start as fits in `width` columns.
[[nodiscard]] std::string_view leading_columns(std::string_view text, std::size_t width);

/// Valid UTF-8 with no control character: those, and broken bytes, are spelled \xNN.
[[nodiscard]] std::string printable(std::string_view text);

/// The text, with its middle replaced by "…" if it has more than `max_bytes`.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t max_bytes);

/// A piece of input as a message shows it: printable, short and in quotes.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// 1234567 as 1,234,567.
[[nodiscard]] std::string grouped(std::uint64_t number);

}  // namespace puri
