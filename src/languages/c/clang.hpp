// Programmers compiles with Clang, which refuses some code that g++ lets through.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "languages/terms.hpp"

namespace puri::languages {

/// clang++ on the PATH, or else the newest of Debian's numbered ones. On Windows none, since that one usually
/// builds with Visual Studio's library and linker.
[[nodiscard]] std::optional<std::filesystem::path> find_clang();

/// The options with which g++ warns of all that refusal_by_clang() looks for.
inline constexpr std::string_view warnings_for_clang = "-Wnarrowing -Wvla";

/// The compile error that Clang would give, going by the warnings of g++.
[[nodiscard]] std::optional<Outcome> refusal_by_clang(std::string_view gcc_output, std::string_view source_name,
                                                      std::string_view source);

/// Throws a Failure if Clang's first error is about something that the judge's compiler or library has.
void refuse_extension_of_gcc(std::string_view file, std::string_view errors, bool judge_has_clang);

}  // namespace puri::languages
