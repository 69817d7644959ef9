// Splits a source in Java, C or C++ far enough to tell code from comments and strings.
#pragma once

#include <cstddef>
#include <string_view>

namespace puri::languages {

/// The size of the comment, literal, name, number, operator or other character at the start.
[[nodiscard]] std::size_t token_size(std::string_view source);

/// A number counts as one too.
[[nodiscard]] bool is_name(std::string_view token);

}  // namespace puri::languages
