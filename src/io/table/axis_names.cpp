#include "io/table/axis_names.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "io/number.hpp"
#include "io/table/cursor.hpp"
#include "io/table/line_table.hpp"

namespace puri::io {
namespace {

// The runs of ASCII letters, also split where a capital follows a small letter.
std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char byte : name) {
        if (is_letter(byte)) {
            if (!is_letter(previous) || (previous >= 'a' && byte <= 'Z')) words.emplace_back();
            words.back() += lowercase({&byte, 1});
        }
        previous = byte;
    }
    return words;
}

bool mentions(std::string_view name, char axis) {
    constexpr std::array<std::string_view, 8> endings{"",    "s",     "pos",   "position",
                                                      "val", "value", "coord", "coordinate"};
    const bool full_width = axis == 'x' ? name == "ｘ" || name == "Ｘ" : name == "ｙ" || name == "Ｙ";
    return full_width || std::ranges::any_of(words_in(name), [&](std::string_view word) {
               return word.front() == axis && std::ranges::find(endings, word.substr(1)) != endings.end();
           });
}

}  // namespace

std::vector<std::size_t> columns_for_axis(std::span<const std::string> names, char axis) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> loose;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (lowercase(names[column]) == std::string_view(&axis, 1)) exact.push_back(column);
        if (mentions(names[column], axis) && !mentions(names[column], axis == 'x' ? 'y' : 'x')) loose.push_back(column);
    }
    return exact.empty() ? loose : exact;
}

NamePair judge_names(const std::string& x_name, const std::string& y_name) {
    const auto without_axes = [](const std::string& name) {
        std::string rest = lowercase(name);
        std::erase_if(rest, [](char byte) { return byte == 'x' || byte == 'y'; });
        return rest;
    };
    const auto without_unit = [](const std::string& name) { return name.substr(0, name.find_first_of("([")); };
    const auto is_wordy = [&](const std::string& name) {
        return std::ranges::count(without_unit(name), ' ') > 1 ||
               std::ranges::count(name, '(') != std::ranges::count(name, ')');
    };
    if (without_axes(x_name) != without_axes(y_name))
        return is_wordy(x_name) || is_wordy(y_name) ? NamePair::sentence : NamePair::unlike;
    // "x 5, y 5" may be a point.
    return std::ranges::any_of(words_of(without_unit(x_name)), looks_like_data) ? NamePair::unlike : NamePair::alike;
}

}  // namespace puri::io
