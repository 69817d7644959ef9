// Rows as lines, their cells split by semicolons, tabs, commas or spaces.
#include "io/number.hpp"
#include "io/table/line.hpp"
#include "io/table/table.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

// Where cells are split by semicolons or tabs, 5.000 may be five or five thousand. It is five only if another number
// shows that points are decimal here, or if every number of a file with tabs is written so.
class DecimalPoints {
public:
    void see(const Cell& cell, char separator) {
        const std::string_view text = cell.text;
        if (proven_ || text.empty()) return;
        const std::size_t point = text.find('.');
        may_be_thousands_ = may_be_thousands_ || separator == ';' ||
                            (point == std::string_view::npos && is_digit(text.back()) && looks_like_data(text));
        if (point == std::string_view::npos || !parse_real(text)) return;
        const std::size_t first = text.find_first_of("0123456789");
        const bool like_a_group = first < point && point - first <= 3 && text[first] != '0' &&
                                  text.size() == point + 4 && parse_digits(text.substr(point + 1));
        proven_ = !like_a_group;
        if (!doubtful_) doubtful_ = Line{std::string(text), cell.place};
    }

    [[nodiscard]] bool in_doubt() const { return doubtful_ && !proven_; }

    void require_clear(const Cursor& cursor) const {
        if (doubtful_ && !proven_ && may_be_thousands_)
            cursor.fail(doubtful_->place, say::ambiguous_point(in_quotes(doubtful_->text)));
    }

private:
    std::optional<Line> doubtful_;
    bool proven_ = false, may_be_thousands_ = false;
};

class LineTable final : public Table {
public:
    using Table::Table;

private:
    bool open_row() override {
        std::optional<Place> empty_row;
        while (cursor().peek() != Cursor::end_of_input) {
            const std::string line(peek_record(cursor()));
            if (line.empty()) {
                skip(1);
            } else if (is_remark(line) || (is_blank(line) && cursor().line_ends_at(line.size()))) {
                if (!empty_row && is_blank(line) && has_empty_cells(line, separator_)) empty_row = cursor().place();
                skip_line();
            } else {
                if (empty_row && dialect().has_missing_cells) cursor().fail(*empty_row, say::row_of_empty_cells());
                separator_ = layout().separator_for(line);
                mark_row_start();
                if (layout().has_row_labels) skip_label();
                return true;
            }
        }
        points_.require_clear(cursor());
        return false;
    }

    void skip_label() {
        rule_out_pattern();
        skip_padding();
        take_line_cell();
    }

    std::optional<Cell> read_cell() override {
        if (cells_ahead_ == 0 && !find_next_cell()) return std::nullopt;
        if (--cells_ahead_ > 0) return Cell{{}, gap_place_};

        Cell cell = take_line_cell();
        cell.comma_may_be_decimal = separator_ == ';' || separator_ == '\t';
        if (cell.comma_may_be_decimal && !dialect().has_only_bits) points_.see(cell, separator_);
        if (points_.in_doubt()) rule_out_pattern();  // every cell has to be seen
        return cell;
    }

    Cell take_line_cell() {
        return take_cell([this](std::size_t ahead) {
            if (cursor().line_ends_at(ahead) || separates(ahead)) return true;
            return separator_ == ' ' && (cursor().space_at(ahead) > 0 || cursor().peek(ahead) == '\t');
        });
    }

    // Moves to the next cell that has text and counts the empty ones on the way, or else moves past the line's end.
    bool find_next_cell() {
        const bool first = cells_in_row() == 0 && !layout().has_row_labels;
        std::size_t separators = 0;
        for (skip_padding(); separates(0); skip_padding()) {
            skip(1);
            if (++separators == 1) gap_place_ = first ? row_place() : cursor().place();
        }
        if (cursor().line_ends_at(0)) {
            // Only what has arrived is looked at: at a terminal, the next line may be long in coming.
            skip(cursor().source().window().starts_with("\r\n") ? 2 : 1);
            return false;
        }
        cells_ahead_ = separator_ == ' ' ? 1 : separators + (first ? 1 : 0);
        if (cells_ahead_ > 0) return true;
        cursor().fail(cursor().place(), say::expected_but_found(say::a_separator(), in_quotes(cursor().peek_line())));
    }

    bool separates(std::size_t ahead) {
        const int byte = cursor().peek(ahead);
        if (!layout().has_loose_items()) return separator_ != ' ' && byte == separator_;
        return byte == ';' || (byte == ',' && !is_digit(cursor().peek(ahead + 1)));
    }

    void skip_padding() { skip_spaces(separator_ == '\t' ? "" : "\t"); }

    char separator_ = ' ';  // the one that this row has
    DecimalPoints points_;
    std::size_t cells_ahead_ = 0;  // the one at the cursor, and the empty ones passed on the way to it
    Place gap_place_;
};

}  // namespace

std::unique_ptr<Table> open_table(Cursor& cursor, const Layout& layout) {
    return layout.list ? open_list(cursor, layout) : std::make_unique<LineTable>(cursor, layout);
}

}  // namespace puri::io
