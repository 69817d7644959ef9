#pragma once

#include <string_view>
#include <vector>

namespace puri::languages {

/// The tokens of a source in C or C++, without spaces, comments and #include lines. They are views of the source. The
/// line end of each other directive counts as one.
[[nodiscard]] std::vector<std::string_view> code_words_of(std::string_view source);

/// Whether its code has any of these names, which are separated by spaces.
[[nodiscard]] bool mentions(std::string_view source, std::string_view names);

}  // namespace puri::languages
