#include "io/table/opening.hpp"

#include <algorithm>
#include <cstdint>

#include "io/table/line_table.hpp"
#include "io/table/list_table.hpp"
#include "io/table/number.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

enum class LineKind : std::uint8_t { title, data, doubtful };

LineKind kind_of(std::string_view line) {
    const std::vector<std::string> words = words_of(line);
    const auto values = static_cast<std::size_t>(std::ranges::count_if(words, looks_like_data));
    if (values == 0) {
        // O111 is a row of digits with a typo, but Board1 is a title.
        const auto digits = static_cast<std::size_t>(std::ranges::count_if(line, is_digit));
        return words.size() == 1 && digits > 0 && 2 * digits >= words[0].size() ? LineKind::data : LineKind::title;
    }
    if (words[0].ends_with(':') && !looks_like_data(words[0])) return LineKind::title;  // Rows: 4
    const std::size_t others = words.size() - values;
    return values > others || (values == others && looks_like_data(words[0])) ? LineKind::data : LineKind::doubtful;
}

// A line with more words than numbers, such as "Map 2024". It is a title unless it has the shape of the data.
struct Doubtful {
    std::string line;
    Place place;
};

void require_titles(const Cursor& cursor, std::span<const Doubtful> lines, std::string_view data_line) {
    const char separator = separator_of(data_line);
    const std::size_t data_cells = cells_of(data_line, separator).size();
    for (const Doubtful& doubtful : lines) {
        const std::vector<std::string> cells = cells_of(doubtful.line, separator);
        if (cells.size() != data_cells || std::ranges::none_of(cells, looks_like_data)) continue;
        const auto word = std::ranges::find_if_not(cells, looks_like_data);
        if (word != cells.end()) cursor.fail(doubtful.place, say::title_or_typo(in_quotes(*word)));
    }
}

// NumPy writes its header as a remark.
std::vector<std::string> names_in(std::string_view line) {
    if (is_remark(line)) line.remove_prefix(std::min(line.size(), line.find_first_not_of("#/` \t")));
    return cells_of(line, separator_of(line));
}

}  // namespace

OpenedTable open_table(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header) {
    constexpr std::size_t max_doubtful_lines = 100;
    OpenedTable opened;
    std::vector<Doubtful> doubtful;
    for (; cursor.peek() != Cursor::end_of_input; cursor.skip_line()) {
        const std::string line(cursor.peek_line());
        if (line.find('\0') != std::string::npos) cursor.fail(cursor.place(), say::not_text());
        if (is_blank(line)) {
            if (cursor.line_ends_at(line.size())) continue;
            break;
        }
        if (const auto start = find_list_start(line)) {
            opened.table = std::make_unique<ListTable>(cursor, dialect, *start);
            return opened;
        }

        // Under a header, a row may well have more text than numbers.
        const LineKind kind = is_remark(line) ? LineKind::title : kind_of(line);
        const bool doubted = kind == LineKind::doubtful;
        if (kind == LineKind::data || (doubted && (opened.header || doubtful.size() == max_doubtful_lines))) {
            require_titles(cursor, doubtful, line);
            break;
        }
        if (!opened.title) opened.title = Header{{line}, cursor.place()};
        if (doubted) {
            doubtful.push_back({line, cursor.place()});
            continue;
        }
        if (std::vector<std::string> names = names_in(line); is_header && is_header(names)) {
            opened.header = Header{std::move(names), cursor.place()};
            doubtful.clear();
        }
    }
    opened.table = std::make_unique<LineTable>(cursor, dialect);
    return opened;
}

void fail_for_no_data(const Cursor& cursor, const OpenedTable& opened) {
    if (opened.title) cursor.fail(opened.title->place, say::only_words(in_quotes(opened.title->names.front())));
    cursor.source().fail(say::no_data());
}

}  // namespace puri::io
