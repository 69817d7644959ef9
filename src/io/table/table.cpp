#include "io/table/table.hpp"

#include <algorithm>

#include "io/table/line.hpp"
#include "text/display.hpp"

namespace puri::io {

bool Table::next_row() {
    pattern_.cells = 0;
    skipped_.clear();
    regular_ = true;
    return open_row();
}

std::optional<Cell> Table::next_cell() {
    const std::optional<Cell> cell = read_cell();
    if (!cell) {
        pattern_.tail = skipped_;
        if (pattern_.cells == 0 || skipped_.empty()) regular_ = false;
        return cell;
    }
    if (pattern_.cells == 0) pattern_.lead = skipped_;
    if (pattern_.cells == 1) pattern_.gap = skipped_;
    if (cell->text.empty()) regular_ = false;
    ++pattern_.cells;
    skipped_.clear();
    return cell;
}

void Table::skip_matched(std::size_t rows, std::size_t bytes) {
    if (rows == 0) return;
    const auto line_ends = [](std::string_view text) {
        const auto feeds = std::ranges::count(text, '\n');
        return static_cast<std::uint64_t>(feeds > 0 ? feeds : std::ranges::count(text, '\r'));
    };
    const std::uint64_t lines_a_row =
        line_ends(pattern_.lead) + ((pattern_.cells - 1) * line_ends(pattern_.gap)) + line_ends(pattern_.tail);
    Place place = cursor_->place();
    place.line += rows * lines_a_row;
    if (lines_a_row == 0) {
        place.column += bytes;
    } else {
        place.column = bytes - cursor_->source().window().substr(0, bytes).find_last_of("\r\n");
    }
    cursor_->jump(bytes, place);
}

void Table::skip(std::size_t size) {
    constexpr std::size_t max_pattern_bytes = 64;
    const std::string_view bytes = cursor_->take(size);
    if (skipped_.size() + size > max_pattern_bytes || bytes == no_break_space) {
        regular_ = false;
    } else {
        skipped_ += bytes;
    }
}

void Table::skip_spaces(std::string_view others) {
    while (const std::size_t size =
               others.find(static_cast<char>(cursor_->peek())) != std::string_view::npos ? 1 : cursor_->space_at(0))
        skip(size);
}

void Table::skip_line() {
    if (const std::string_view line = cursor_->peek_line(); is_remark(line))
        cursor_->note_passed_over({std::string(line), cursor_->place()});
    cursor_->skip_line();
    regular_ = false;
}

Cell Table::take_plain(std::size_t size) {
    const Place place = cursor_->place();
    const auto digit_at = [this](std::size_t ahead) { return is_digit(cursor_->peek(ahead)); };
    const std::size_t group = size + no_break_space.size();
    if (size > 0 && cursor_->space_at(size) == no_break_space.size() && digit_at(size - 1) && digit_at(group) &&
        digit_at(group + 1) && digit_at(group + 2) && !digit_at(group + 3) && (size <= 3 || !digit_at(size - 4))) {
        cursor_->fail(place, say::ambiguous_space(in_quotes(cursor_->source().window().substr(0, group + 3))));
    }
    const std::string_view text = cursor_->take(trimmed(cursor_->source().window().substr(0, size)).size());
    if (is_ellipsis(text)) cursor_->fail(place, say::cut_short());
    return {text, place};
}

Cell Table::take_quoted() {
    regular_ = false;
    const Place place = cursor_->place();
    const int quote = cursor_->peek();
    std::size_t size = 1;
    // A doubled quote stands for one, and does not end the cell.
    while (cursor_->peek(size) != quote || cursor_->peek(size + 1) == quote) {
        if (cursor_->peek(size) == Cursor::end_of_input) cursor_->fail(place, say::unclosed_quote());
        if (size > dialect().max_cell_bytes) cursor_->fail(place, dialect().cell_too_long());
        size += cursor_->peek(size) == quote ? 2U : 1U;
    }
    return {trimmed(cursor_->take(size + 1).substr(1, size - 1)), place};
}

}  // namespace puri::io
