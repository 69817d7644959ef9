// Small JSON jobs. Only json.cpp includes the library for them, whose header takes seconds to compile.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puri {

/// A JSON string literal. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// The text that a JSON string literal stands for. Nothing if it is not such a literal.
[[nodiscard]] std::optional<std::string> parse_json_string(std::string_view literal);

/// Whether the text is exactly one JSON value.
[[nodiscard]] bool is_json(std::string_view text);

/// The text with U+FFFD in place of bytes that are not UTF-8.
[[nodiscard]] std::string valid_utf8(std::string_view text);

}  // namespace puri
