// Rewrites a source in C or C++ so that it means on Windows what it means on the judge. Every line keeps its number.
#pragma once

#include <string>
#include <string_view>

namespace puri::languages {

/// Takes away the names that only Windows has, such as scanf_s, and gives it a /dev/stdin.
[[nodiscard]] std::string without_windows_names(std::string_view source);

/// A compiler's words about such a source, with the names as the user wrote them.
[[nodiscard]] std::string with_windows_names(std::string words);

/// Gives `long` 64 bits, along with its literals, formats, limits and functions, and takes the branches that are not
/// for Windows. The result may not compile, as when one function is overloaded for both `long` and `long long`.
[[nodiscard]] std::string with_judges_types(std::string_view source);

/// The first line with a `long` that has 32 bits on Windows, or 0.
[[nodiscard]] int line_of_bare_long(std::string_view source);

}  // namespace puri::languages
