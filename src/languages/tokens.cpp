#include "languages/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace puri::languages {
namespace {

bool is_name_byte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || byte == '_' || byte == '$' || std::isalnum(code) != 0;
}

}  // namespace

bool is_name(std::string_view token) {
    return !token.empty() && is_name_byte(token.front());
}

std::size_t token_size(std::string_view source) {
    const auto up_to = [&](std::size_t from, std::string_view closer, bool escapes) {
        while (from < source.size() && !source.substr(from).starts_with(closer))
            from += escapes && source[from] == '\\' ? 2U : 1U;
        return std::min(from + closer.size(), source.size());
    };
    if (source.starts_with("//")) return up_to(2, "\n", false);
    if (source.starts_with("/*")) return up_to(2, "*/", false);
    for (const std::string_view quote : {R"(""")", "\"", "'"}) {
        if (source.starts_with(quote)) return up_to(quote.size(), quote, true);
    }
    for (const std::string_view sign : {"<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "<<", ">>", "->"}) {
        if (source.starts_with(sign)) return sign.size();
    }
    const bool is_number = !source.empty() && std::isdigit(static_cast<unsigned char>(source.front())) != 0;
    const auto goes_on = [&](char byte) { return is_name_byte(byte) || (is_number && (byte == '.' || byte == '\'')); };
    return std::max<std::size_t>(1,
                                 static_cast<std::size_t>(std::ranges::find_if_not(source, goes_on) - source.begin()));
}

}  // namespace puri::languages
