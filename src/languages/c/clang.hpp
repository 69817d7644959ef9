// Programmers compiles with Clang, which refuses some code that g++ lets through.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "languages/terms.hpp"

namespace puri::languages {

/// clang++ on the PATH, or else the newest of Debian's numbered ones.
[[nodiscard]] std::optional<std::filesystem::path> find_clang();

/// The options with which g++ warns of all that refusal_by_clang() looks for.
inline constexpr std::string_view warnings_for_clang = "-Wnarrowing -Wvla";

/// The compile error that Clang would give, going by the warnings of g++.
[[nodiscard]] std::optional<Outcome> refusal_by_clang(std::string_view gcc_output, std::string_view source_name,
                                                      std::string_view source);

}  // namespace puri::languages
