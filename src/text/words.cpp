#include "text/words.hpp"

namespace puri {

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(no_break_space)) {
        text.remove_prefix(text.starts_with(no_break_space) ? no_break_space.size() : 1);
    }
    while (text.ends_with(' ') || text.ends_with('\t') || text.ends_with(no_break_space)) {
        text.remove_suffix(text.ends_with(no_break_space) ? no_break_space.size() : 1);
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& byte : result) {
        if (is_letter(byte)) byte = static_cast<char>(byte | 0x20);
    }
    return result;
}

}  // namespace puri
