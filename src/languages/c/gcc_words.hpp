// What GCC, its sanitizers and its library say, in plain words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace puri::languages {

/// The options that turn on the warnings which can explain a failure.
inline constexpr std::string_view telling_warnings =
    "-Wreturn-type -Wformat -Wuninitialized -Wmaybe-uninitialized -Wreturn-local-addr -Woverflow -Wdiv-by-zero "
    "-Wshift-count-overflow -Wsequence-point -Wempty-body -Wparentheses -Wno-unused-result";

struct Diagnostic {
    int line;
    std::string message;
    std::string option;  ///< That which turns it on, such as "-Wvla".
};

[[nodiscard]] std::vector<Diagnostic> warnings_about(std::string_view source_name, std::string_view output);

/// The telling warnings, for this file, from the compiler's output.
[[nodiscard]] std::vector<Text> read_warnings(std::string_view output, std::string_view source_name);

/// What a dying program's last words mean. Empty if they are not known.
[[nodiscard]] Text read_cause(std::string_view words);

}  // namespace puri::languages
