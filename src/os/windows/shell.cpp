#include "os/shell.hpp"

#include <algorithm>
#include <cctype>

#include "text/display.hpp"

// No shell here expands *.java. This asks MinGW's start-up code to.
extern "C" {
int _dowildcard = -1;  // NOLINT(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
}

namespace puri::os {

// cmd.exe knows only double quotes. Backslashes are plain characters, except before one of those.
std::string shell_word(std::string_view text) {
    const auto is_harmless = [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
               std::string_view("_-./\\:").find(byte) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_harmless)) return std::string(text);
    std::string quoted;
    std::size_t backslashes = 0;
    for (const char byte : text) {
        if (byte == '"') quoted.append(backslashes + 1, '\\');
        backslashes = byte == '\\' ? backslashes + 1 : 0;
        quoted += byte;
    }
    return '"' + printable(quoted.append(backslashes, '\\')) + '"';
}

}  // namespace puri::os
