#include "check/input/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

constexpr int max_nesting = 32;

bool is_too_wide_an_integer(std::string_view token) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
    return error == std::errc::result_out_of_range && end == token.data() + token.size();
}

void append_compact(std::string_view line, std::size_t number, std::string& compact) {
    // The parser passes over a byte-order mark, and stops at a zero byte.
    const bool hides_bytes = line.starts_with('\xEF') || line.find('\0') != std::string_view::npos;
    if (hides_bytes || !is_json(line)) throw Failure(say::not_json(number, in_quotes(line)));
    int nesting = 0;
    for (std::string_view token; !(token = next_json_token(line)).empty();) {
        nesting += static_cast<int>(token == "[") - static_cast<int>(token == "]");
        if (token == "null" || token.starts_with('{') || nesting > max_nesting || is_too_wide_an_integer(token))
            throw Failure(say::not_an_argument(number, in_quotes(token), max_nesting));
        // Python writes Hangul as \uXXXX, which nobody can read in a report.
        if (token.find("\\u") != std::string_view::npos || token.find("\\/") != std::string_view::npos) {
            compact += json_string(parse_json_string(token).value_or(""));
        } else {
            compact += token;
        }
    }
    compact += '\n';
}

}  // namespace

std::string compact_arguments(std::string_view text) {
    std::string compact;
    for (std::size_t number = 0; const std::string_view line : lines_of(text)) {
        ++number;
        if (line.find_first_not_of(" \t\r") != std::string_view::npos) append_compact(line, number, compact);
    }
    return compact;
}

std::string_view next_json_token(std::string_view& rest) {
    const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    const auto is_mark = [](char byte) { return byte == '[' || byte == ']' || byte == ','; };
    while (!rest.empty() && is_space(rest.front())) rest.remove_prefix(1);
    std::size_t size = 1;
    if (rest.starts_with('"')) {
        while (size < rest.size() && rest[size] != '"') size += rest[size] == '\\' ? 2U : 1U;
        ++size;
    } else if (!rest.empty() && !is_mark(rest.front())) {
        while (size < rest.size() && !is_mark(rest[size]) && !is_space(rest[size])) ++size;
    }
    const std::string_view token = rest.substr(0, size);
    rest.remove_prefix(token.size());
    return token;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

}  // namespace puri::check
