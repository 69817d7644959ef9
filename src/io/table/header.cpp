#include "io/table/header.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "io/number.hpp"
#include "io/table/line.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

// Among names split by spaces, "X (0.1 mm)" is one.
std::vector<std::string> with_units_joined(std::vector<std::string> words) {
    std::vector<std::string> names;
    for (bool in_unit = false; std::string & word : words) {
        in_unit = in_unit || (!names.empty() && word.find_first_of("([") == 0 && !looks_like_data(names.back()));
        if (in_unit) {
            names.back() += ' ' + word;
            in_unit = word.find_first_of(")]") == std::string::npos;
        } else {
            names.push_back(std::move(word));
        }
    }
    return names;
}

// R's write.table() quotes the names and the labels, but not the numbers.
bool is_written_by_r(std::string_view header, std::string_view row) {
    return header.starts_with('"') && row.starts_with('"') && !trimmed(row).ends_with('"');
}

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

Header header_from(const Line& line) {
    std::string_view text = line.text;
    // NumPy writes its header as a remark.
    if (is_remark(text)) text.remove_prefix(std::min(text.size(), text.find_first_not_of("#/` \t")));
    // A tab at the start stands after an empty name.
    const char separator = text.starts_with('\t') && words_of(text).size() == 1 ? '\t' : separator_of(text);
    std::vector<std::string> names = cells_of(text, separator);
    return {line, separator, separator == ' ' ? with_units_joined(std::move(names)) : std::move(names)};
}

bool are_numbered(std::span<const std::string> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] != std::to_string(i) && names[i] != "[," + std::to_string(i + 1) + ']') return false;
    }
    return true;
}

bool names_an_index(std::string_view name) {
    constexpr std::array<std::string_view, 9> usual{"", "unnamed: 0", "index", "idx", "id", "no.", "#", "번호", "순번"};
    return std::ranges::find(usual, lowercase(name)) != usual.end();
}

bool is_printed_frame(std::string_view header, std::string_view row) {
    const auto right_edge = [](std::string_view line) {
        return display_width(line.substr(0, line.find_last_not_of(' ') + 1));
    };
    return header.find_first_not_of(' ') > row.find(' ', row.find_first_not_of(' ')) &&
           right_edge(header) == right_edge(row);
}

RowLabels row_labels_under(const Header& header, Cursor& cursor, std::size_t least_cells) {
    const std::string_view text = header.line.text;
    const bool named = header.separator != ' ' && header.names.size() > 1 && names_an_index(header.names.front());
    const bool header_is_cut = text.size() >= Cursor::max_peeked_bytes;
    std::span<const std::string> names = std::span(header.names).subspan(named ? 1 : 0);
    if (names.size() < least_cells || is_remark(text) || (!named && text.find_first_of(" \"") != 0))
        return RowLabels::none;
    if (header_is_cut) names = names.first(names.size() - 1);
    if (!are_numbered(names) && std::ranges::any_of(names, looks_like_data)) return RowLabels::none;

    const std::string row(peek_line_after(cursor, text.size()));
    const std::vector<std::string> cells = cells_of(row);
    const bool too_long_to_count = header_is_cut || row.size() >= Cursor::max_peeked_bytes;
    if ((cells.size() != names.size() + 1 && !too_long_to_count) || cells.empty() || cells.front().empty() ||
        std::ranges::none_of(cells, looks_like_data)) {
        return RowLabels::none;
    }
    // ",0,1" is a row with an empty cell, unless the rows below are numbered too.
    if (named)
        return are_numbered(names) && names.size() <= 2 && cells.front() != "0" ? RowLabels::none : RowLabels::named;
    return is_printed_frame(text, row) || is_written_by_r(text, row) ? RowLabels::unnamed : RowLabels::none;
}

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
