#include "os/shell.hpp"

#include <algorithm>
#include <cctype>

#include "text/display.hpp"

namespace puri::os {

std::string shell_word(std::string_view text) {
    const auto is_harmless = [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
               std::string_view("_-./").find(byte) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_harmless)) return std::string(text);
    // Only in $'…' can a control character be spelled out.
    const bool spelled = printable(text) != text;
    std::string quoted;
    for (const char byte : text) {
        if (byte == '\'') {
            quoted += spelled ? R"(\')" : R"('\'')";
        } else {
            quoted.append(spelled && byte == '\\' ? 2 : 1, byte);
        }
    }
    return (spelled ? "$'" : "'") + printable(quoted) + '\'';
}

}  // namespace puri::os
