#include "languages/c/code_words.hpp"

#include <algorithm>
#include <cctype>

#include "languages/tokens.hpp"
#include "text/words.hpp"

namespace puri::languages {

std::vector<std::string_view> code_words_of(std::string_view source) {
    std::vector<std::string_view> words;
    bool is_in_directive = false;
    while (!source.empty()) {
        const bool is_rest_of_line = source.starts_with("//") || (is_in_directive && source.starts_with("include"));
        const bool joins_lines = source.starts_with("\\\n") || source.starts_with("\\\r\n");
        std::size_t size = is_rest_of_line ? source.find('\n') : token_size(source);
        if (joins_lines) size = source.find('\n') + 1;
        const std::string_view token = source.substr(0, size);
        source.remove_prefix(token.size());
        if (is_rest_of_line || joins_lines || token.starts_with("/*")) continue;
        if (std::isspace(static_cast<unsigned char>(token.front())) == 0 || (is_in_directive && token == "\n"))
            words.push_back(token);
        is_in_directive = token == "#" || (is_in_directive && token != "\n");
    }
    return words;
}

bool mentions(std::string_view source, std::string_view names) {
    return std::ranges::any_of(code_words_of(source), [&](std::string_view word) { return is_one_of(word, names); });
}

}  // namespace puri::languages
