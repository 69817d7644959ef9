#include "languages/c/as_on_judge.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

#include "languages/c/code_words.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

constexpr std::string_view hidden = "puri_hidden_";

constexpr std::string_view windows_names =
    "scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s strcpy_s strncpy_s strcat_s strtok_s fopen_s freopen_s "
    "itoa _itoa _itoa_s strrev _strrev __int64";

constexpr auto wider_names =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"LONG_MAX", "LLONG_MAX"},
                                                                  {"LONG_MIN", "LLONG_MIN"},
                                                                  {"ULONG_MAX", "ULLONG_MAX"},
                                                                  {"__LONG_MAX__", "__LONG_LONG_MAX__"},
                                                                  {"atol", "atoll"},
                                                                  {"stol", "stoll"},
                                                                  {"stoul", "stoull"},
                                                                  {"strtol", "strtoll"},
                                                                  {"strtoul", "strtoull"},
                                                                  {"to_ulong", "to_ullong"},
                                                                  {"labs", "llabs"},
                                                                  {"lrint", "llrint"},
                                                                  {"lround", "llround"},
                                                                  {"__builtin_clzl", "__builtin_clzll"},
                                                                  {"__builtin_ctzl", "__builtin_ctzll"},
                                                                  {"__builtin_popcountl", "__builtin_popcountll"}});

// `rewrite` gives the text of each of the words.
template <class Rewrite>
std::string rewritten(std::string_view source, const std::vector<std::string_view>& words, Rewrite rewrite) {
    std::string result;
    std::size_t copied = 0;
    for (const std::string_view word : words) {
        const auto start = static_cast<std::size_t>(word.data() - source.data());
        result.append(source.substr(copied, start - copied)).append(rewrite(word));
        copied = start + word.size();
    }
    return result.append(source.substr(copied));
}

// The parts of a type may come in any order, as in `long unsigned long`.
std::vector<const char*> bare_longs_in(const std::vector<std::string_view>& words) {
    constexpr std::array<std::string_view, 2> redefinition{"define", "long"};
    if (!std::ranges::search(words, redefinition).empty()) return {};
    const auto is_part = [](std::string_view word) {
        return is_one_of(word, "long int double signed unsigned const volatile static");
    };
    std::vector<const char*> places;
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if_not(first, words.end(), is_part);
        if (std::count(first, last, "long") == 1 && std::count(first, last, "double") == 0)
            places.push_back(std::find(first, last, "long")->data());
        first = std::find_if(last, words.end(), is_part);
    }
    return places;
}

std::string with_wider_suffix(std::string number) {
    const std::string_view marks_of_real = lowercase(number).starts_with("0x") ? ".pP" : ".eE";
    const std::size_t letter = number.find_first_of("lL");
    if (letter != std::string::npos && letter == number.find_last_of("lL") &&
        number.find_first_of(marks_of_real) == std::string::npos)
        number.insert(letter, 1, number[letter]);
    return number;
}

std::string with_wider_formats(std::string literal) {
    for (std::size_t at = literal.find('%'); at != std::string::npos; at = literal.find('%', at + 1)) {
        at = literal.find_first_not_of("-+#*.0123456789", at + 1);
        if (at == std::string::npos) break;
        if (is_one_of(literal.substr(at, 2), "ld li lu lo lx lX")) literal.insert(at, 1, 'l');
    }
    return literal;
}

}  // namespace

std::string without_windows_names(std::string_view source) {
    return rewritten(source, code_words_of(source), [](std::string_view word) {
        if (word == R"("/dev/stdin")") return std::string(R"("dev/stdin")");
        return std::string(is_one_of(word, windows_names) ? hidden : "").append(word);
    });
}

std::string with_windows_names(std::string words) {
    replace_all(words, hidden, "");
    return words;
}

std::string with_judges_types(std::string_view source) {
    const std::vector<std::string_view> words = code_words_of(source);
    const std::vector<const char*> bare_longs = bare_longs_in(words);
    return rewritten(source, words, [&](std::string_view word) {
        std::string text(word);
        if (std::ranges::binary_search(bare_longs, word.data())) return text + " long";
        if (is_one_of(word, "_WIN32 _WIN64 WIN32 __WIN32__")) return text.insert(0, hidden);
        if (word.starts_with('"')) return with_wider_formats(text);
        if (std::isdigit(static_cast<unsigned char>(word.front())) != 0) return with_wider_suffix(text);
        for (const auto& [name, wider] : wider_names) {
            if (word == name) return std::string(wider);
        }
        return text;
    });
}

int line_of_bare_long(std::string_view source) {
    const std::vector<const char*> places = bare_longs_in(code_words_of(source));
    if (places.empty()) return 0;
    const std::string_view before = source.substr(0, static_cast<std::size_t>(places.front() - source.data()));
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

}  // namespace puri::languages
