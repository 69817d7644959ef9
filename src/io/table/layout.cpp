// The data begins below a header, or else at the first line that is mostly numbers. A line above that is a title,
// unless it holds a number and has the shape of the first row: then it may be a row with a slip, and is an error.
#include "io/table/layout.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "io/number.hpp"
#include "io/table/line_table.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

constexpr std::size_t max_titles = 1000;

// What follows a label such as "Rows:", if the line has one.
std::optional<std::string_view> after_label(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || std::ranges::any_of(words_of(line.substr(0, colon)), looks_like_data))
        return std::nullopt;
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

// How many cells a row has, and how long it is if it is a board's row of bare digits.
class RowShape {
public:
    RowShape(std::string_view row, const Dialect& dialect)
        : separator_(dialect.commas_group_digits ? ' ' : separator_of(row)), cells_(cells_of(row, separator_).size()) {
        if (dialect.has_bare_digits && cells_ == 1) digits_ = trimmed(row).size();
    }

    // With or without its label, or its first word.
    [[nodiscard]] bool nearly_fits(std::string_view line) const {
        if (const auto rest = after_label(line)) return fits(*rest);
        line = trimmed(line);
        const std::string_view rest = trimmed(line.substr(std::min(line.find_first_of(" \t"), line.size())));
        return fits(line) || (fits(rest) && is_mostly_numbers(rest));
    }

    // Words split by spaces are as likely a sentence.
    [[nodiscard]] bool is_named_by(std::string_view line) const {
        return separator_ != ' ' && cells_ > 1 && cells_of(line, separator_).size() == cells_;
    }

private:
    [[nodiscard]] bool fits(std::string_view text) const {
        const std::vector<std::string> cells = cells_of(text, separator_);
        if (cells.size() != cells_) return false;
        if (!digits_) return std::ranges::any_of(cells, holds_a_value);
        return text.size() == *digits_ &&
               2 * std::ranges::count_if(text, [](char byte) { return byte == '0' || byte == '1'; }) >=
                   std::ssize(text);
    }

    char separator_;
    std::size_t cells_;
    std::optional<std::size_t> digits_;
};

class LayoutFinder {
public:
    LayoutFinder(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header)
        : cursor_(&cursor), is_header_(&is_header), layout_{dialect} {}

    Layout find() && {
        pass_over_titles();
        if (layout_.dialect.may_have_count && !layout_.list && !layout_.has_row_labels && take_count())
            pass_over_titles();  // a header may stand below the count
        const std::size_t cells = layout_.header ? first_row().size() : 0;
        if (layout_.header && !(*is_header_)(*layout_.header, cells)) {
            cursor_->note_passed_over(layout_.header->line);
            layout_.header.reset();
        }
        if (layout_.has_row_labels) cursor_->source().note(say::row_labels_passed_over(cursor_->source().name()));
        if (layout_.header || layout_.has_row_labels) layout_.dialect.commas_group_digits = false;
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
            if (!blank || has_empty_cells(line.text)) empty_row = blank ? std::optional(line) : std::nullopt;
            cursor_->take(line.text.size());
            cursor_->skip_line();
        }
        if (cursor_->peek() == Cursor::end_of_input) return;
        if (empty_row && layout_.dialect.has_missing_cells && !layout_.list)
            cursor_->fail(empty_row->place, say::row_of_empty_cells());
        for (const Line& title : std::exchange(titles_, {})) cursor_->note_passed_over(title);
    }

    [[nodiscard]] std::vector<std::string> first_row() const {
        const std::string_view row = peek_record(*cursor_);
        std::vector<std::string> cells = cells_of(row, separator_of(row));
        if (!layout_.header) std::erase(cells, "");  // columns may be lined up by tabs
        return cells;
    }

    bool take_count() {
        const std::vector<std::string> cells = first_row();
        if (cells.size() != 1) return false;
        const Place place = cursor_->place();
        layout_.count = {parse_at(*cursor_, place, [&] { return parse_int64(cells.front()); }), place};
        cursor_->skip_line();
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
        if (list &&
            (!layout_.header || std::ranges::none_of(words_of(line.text.substr(0, list->offset)), looks_like_data))) {
            layout_.list = list;
            return true;
        }
        if (!layout_.header && !is_mostly_numbers(line.text) && titles_.size() < max_titles) return false;
        if (std::ranges::any_of(words_of(line.text), is_ellipsis)) cursor_->fail(line.place, say::cut_short());
        require_titles_above(line);
        return true;
    }

    void require_titles_above(const Line& row) const {
        if (titles_.empty()) return;
        const RowShape shape(row.text, layout_.dialect);
        for (std::size_t i = 0; i < titles_.size(); ++i) {
            const bool below_header =
                !layout_.header && i > 0 &&
                (shape.is_named_by(titles_[i - 1].text) || is_printed_frame(titles_[i - 1].text, row.text));
            if (below_header || (!layout_.header && shape.nearly_fits(titles_[i].text)))
                cursor_->fail(titles_[i].place, say::title_or_typo(in_quotes(titles_[i].text)));
        }
        const bool commas_split_too = RowShape(row.text, {}).is_named_by(titles_.back().text);
        if (layout_.dialect.commas_group_digits && !layout_.header && commas_split_too &&
            separator_of(row.text) == ',' && cells_of(row.text, ' ').size() == 1) {
            cursor_->fail(row.place, say::columns_or_thousands(in_quotes(row.text)));
        }
    }

    Cursor* cursor_;
    const HeaderTest* is_header_;
    std::vector<Line> titles_;
    Layout layout_;
};

}  // namespace

Layout decide_layout(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header) {
    return LayoutFinder(cursor, dialect, is_header).find();
}

std::unique_ptr<Table> open_table(Cursor& cursor, const Layout& layout) {
    if (layout.list) return std::make_unique<ListTable>(cursor, layout.dialect, *layout.list);
    return std::make_unique<LineTable>(cursor, layout.dialect, layout.has_row_labels,
                                       layout.header ? layout.header->separator : ' ');
}

void fail_for_no_data(const Cursor& cursor, const Layout& layout) {
    if (layout.first_text) cursor.fail(layout.first_text->place, say::only_words(in_quotes(layout.first_text->text)));
    cursor.source().fail(say::no_data());
}

}  // namespace puri::io
