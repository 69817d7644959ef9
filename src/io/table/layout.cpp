// The data begins below a header, or else at the first line that is mostly numbers. A line above that is a title,
// unless it holds a number and has the shape of the first row: then it may be a row with a slip, and is an error.
#include "io/table/layout.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "io/number.hpp"
#include "io/table/line.hpp"
#include "io/table/table.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

constexpr std::size_t max_titles = 1000;

bool has_data(std::string_view text) {
    return std::ranges::any_of(words_of(text), looks_like_data);
}

bool has_decimal_commas(std::string_view row, char separator) {
    const auto is_decimal = [](std::string_view cell) {
        return parse_digits<std::int64_t>(take_word(cell, ',')) && parse_digits(cell);
    };
    return (separator == ';' || separator == '\t') && std::ranges::any_of(cells_of(row, separator), is_decimal);
}

// What follows a label such as "Rows:", if the line has one.
std::optional<std::string_view> after_label(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || has_data(line.substr(0, colon))) return std::nullopt;
    return trimmed(line.substr(colon + 1));
}

// The line that Markdown and databases draw under a header.
bool is_rule(std::string_view line) {
    return line.find("--") != std::string_view::npos && line.find_first_not_of("-+|: \t") == std::string_view::npos;
}

// O111 and ll1 are digits with a typo, but Board1 is a word.
bool is_mostly_digits(std::string_view word) {
    const auto could_be_digit = [](char byte) {
        return is_digit(byte) || std::string_view("lIO").find(byte) != std::string_view::npos;
    };
    return std::ranges::any_of(word, is_digit) && 2 * std::ranges::count_if(word, could_be_digit) >= std::ssize(word);
}

// A number, alone or after its name, as in "x=8".
bool holds_a_value(std::string_view cell) {
    const std::size_t mark = cell.find_last_of("=:");
    const bool is_named = mark != std::string_view::npos && cell.find(')', mark) == std::string_view::npos;
    return looks_like_data(cell) ||
           (is_named && !names_an_index(cell) && looks_like_data(trimmed(cell.substr(mark + 1))));
}

bool is_mostly_numbers(std::string_view line) {
    if (after_label(line)) return false;
    const std::vector<std::string> words = words_of(line);
    if (words.size() == 1 && is_mostly_digits(words.front())) return true;
    const auto twice_the_numbers = 2 * std::ranges::count_if(words, looks_like_data);
    return twice_the_numbers > std::ssize(words) ||
           (twice_the_numbers == std::ssize(words) && !words.empty() && looks_like_data(words.front()));
}

// Whether the line has the shape of the row, with or without its label or its first word.
bool nearly_fits(std::string_view line, std::string_view row, char separator, bool may_be_digits) {
    const std::size_t width = cells_of(row, separator).size();
    const auto fits = [&](std::string_view text) {
        const std::vector<std::string> cells = cells_of(text, separator);
        if (cells.size() != width) return false;
        if (!may_be_digits || width != 1) return std::ranges::any_of(cells, holds_a_value);
        const auto bits = std::ranges::count(text, '0') + std::ranges::count(text, '1');
        return text.size() == trimmed(row).size() && 2 * bits >= std::ssize(text);
    };
    if (const auto rest = after_label(line)) return fits(*rest);
    line = trimmed(line);
    const std::string_view rest = trimmed(line.substr(std::min(line.find_first_of(" \t"), line.size())));
    return fits(line) || (fits(rest) && is_mostly_numbers(rest));
}

// Words split by spaces are as likely a sentence.
bool names_the_cells(std::string_view line, std::string_view row, char separator) {
    const std::size_t width = cells_of(row, separator).size();
    return separator != ' ' && width > 1 && cells_of(line, separator).size() == width;
}

class LayoutFinder {
public:
    LayoutFinder(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header)
        : cursor_(&cursor), is_header_(&is_header), layout_{dialect} {}

    Layout find() && {
        pass_over_titles();
        if (layout_.dialect.may_have_count && !layout_.list && !layout_.has_row_labels && take_count())
            pass_over_titles();  // a header may stand below the count
        if (layout_.header && !(*is_header_)(*layout_.header, first_row().size())) {
            cursor_->note_passed_over(layout_.header->line);
            layout_.header.reset();
        }
        if (layout_.has_row_labels) cursor_->source().note(say::row_labels_passed_over(cursor_->source().name()));
        if (layout_.list) {
            const Line before{std::string(trimmed(cursor_->peek_line().substr(0, layout_.list->offset))),
                              cursor_->place()};
            if (has_data(before.text)) cursor_->note_passed_over(before);
            cursor_->take(layout_.list->offset);
        } else {
            const std::string_view row = peek_record(*cursor_);
            layout_.has_decimal_commas = has_decimal_commas(row, layout_.separator_for(row));
        }
        return std::move(layout_);
    }

private:
    void pass_over_titles() {
        std::optional<Line> empty_row;
        while (!layout_.has_row_labels && cursor_->peek() != Cursor::end_of_input) {
            const Line line{std::string(peek_record(*cursor_)), cursor_->place()};
            if (line.text.find('\0') != std::string::npos) cursor_->fail(line.place, say::not_text());
            const bool blank = is_blank(line.text);
            if (blank ? !cursor_->line_ends_at(line.text.size()) : !take_above_data(line)) break;
            if (!blank || has_empty_cells(line.text, '\t')) empty_row = blank ? std::optional(line) : std::nullopt;
            cursor_->take(line.text.size());
            cursor_->skip_line();
        }
        if (cursor_->peek() == Cursor::end_of_input) return;
        if (empty_row && layout_.dialect.has_missing_cells && !layout_.list) take_empty_row(*empty_row);
        for (const Line& title : std::exchange(titles_, {})) cursor_->note_passed_over(title);
    }

    // Below a spreadsheet's title, which fills one cell of several, it is a gap. Elsewhere it may be missing values.
    void take_empty_row(const Line& line) {
        const char separator = separator_of(peek_record(*cursor_));
        if (!has_empty_cells(line.text, separator)) return;
        if (titles_.empty() || first_row().size() == 1 || cells_of(titles_.back().text, separator).size() != 1)
            cursor_->fail(line.place, say::row_of_empty_cells());
        titles_.push_back(line);
    }

    [[nodiscard]] std::vector<std::string> first_row() const {
        std::vector<std::string> cells = cells_of(peek_record(*cursor_));
        if (!layout_.header) std::erase(cells, "");  // columns may be lined up by tabs
        return cells;
    }

    bool take_count() {
        if (first_row().size() != 1) return false;
        const std::unique_ptr<Table> line = open_table(*cursor_, layout_);
        for (line->next_row(); const std::optional<Cell> cell = line->next_cell();) {
            if (cell->text.empty()) continue;
            if (layout_.count)
                cursor_->fail(cell->place, say::expected_but_found(say::a_separator(), in_quotes(cell->text)));
            const auto parse = [&] { return parse_int64(cell->text, cell->comma_may_be_decimal); };
            layout_.count = {cursor_->parse_at(cell->place, parse), line->row_place()};
        }
        return true;
    }

    // False if the data starts on this line.
    bool take_above_data(const Line& line) {
        Header header = header_from(line);
        const RowLabels labels = row_labels_under(header, *cursor_, layout_.dialect.least_cells);
        const bool is_aside = is_remark(line.text) || is_rule(line.text);
        const bool is_header = !(is_aside && layout_.header) && *is_header_ &&
                               std::ranges::none_of(header.names, holds_a_value) && (*is_header_)(header, 0);
        if (!is_header && labels == RowLabels::none && !is_aside && starts_data(line)) return false;

        if (!layout_.first_text) layout_.first_text = line;
        if (is_header) {
            if (layout_.header) titles_.push_back(layout_.header->line);
            layout_.header = std::move(header);
        } else if (is_aside || labels != RowLabels::none) {
            cursor_->note_passed_over(line);
        } else {
            titles_.push_back(line);
        }
        // Where columns are picked by name, one more does no harm.
        layout_.has_row_labels = labels == RowLabels::unnamed || (labels == RowLabels::named && !is_header);
        return true;
    }

    bool starts_data(const Line& line) {
        const std::optional<ListStart> list = find_list_start(line.text);
        if (list && (!layout_.header || !has_data(line.text.substr(0, list->offset)))) {
            layout_.list = list;
            return true;
        }
        if (!layout_.header && !is_mostly_numbers(line.text) && titles_.size() < max_titles) return false;
        if (std::ranges::any_of(words_of(line.text), is_ellipsis)) cursor_->fail(line.place, say::cut_short());
        if (!layout_.header && !titles_.empty()) require_titles_above(line);
        return true;
    }

    void require_titles_above(const Line& row) const {
        const Dialect& dialect = layout_.dialect;
        const char separator = dialect.commas_group_digits ? ' ' : separator_of(row.text);
        bool is_below_header = false;
        for (const Line& title : titles_) {
            if (is_below_header || nearly_fits(title.text, row.text, separator, dialect.has_bare_digits))
                cursor_->fail(title.place, say::title_or_typo(in_quotes(title.text)));
            is_below_header =
                names_the_cells(title.text, row.text, separator) || is_printed_frame(title.text, row.text);
        }
        if (dialect.commas_group_digits && separator_of(row.text) == ',' && cells_of(row.text, ' ').size() == 1 &&
            names_the_cells(titles_.back().text, row.text, ','))
            cursor_->fail(row.place, say::columns_or_thousands(in_quotes(row.text)));
    }

    Cursor* cursor_;
    const HeaderTest* is_header_;
    std::vector<Line> titles_;
    Layout layout_;
};

}  // namespace

char Layout::separator_for(std::string_view row) const {
    const char own = has_loose_items() ? ' ' : separator_of(row);
    if (header && header->separator != ' ' && own != ' ' && own != header->separator &&
        cells_of(row, header->separator).size() > 1)
        return header->separator;
    return own == ',' && has_decimal_commas ? ';' : own;
}

Layout decide_layout(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header) {
    return LayoutFinder(cursor, dialect, is_header).find();
}

void fail_for_no_data(const Cursor& cursor, const Layout& layout) {
    if (layout.first_text) cursor.fail(layout.first_text->place, say::only_words(in_quotes(layout.first_text->text)));
    cursor.source().fail(say::no_data());
}

}  // namespace puri::io
