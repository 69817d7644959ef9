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

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string replaced;
    std::string_view rest = text;
    for (std::size_t at = 0; (at = rest.find(from)) != std::string_view::npos; rest.remove_prefix(at + from.size()))
        replaced.append(rest.substr(0, at)).append(to);
    text = replaced.append(rest);
}

bool is_one_of(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (take_word(words) == word) return true;
    }
    return false;
}

}  // namespace puri
