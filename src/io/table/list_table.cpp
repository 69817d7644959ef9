#include "io/table/list_table.hpp"

#include <algorithm>

#include "io/table/number.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

bool is_opener(int byte) {
    return byte == '[' || byte == '(' || byte == '{';
}

bool is_closer(int byte) {
    return byte == ']' || byte == ')' || byte == '}';
}

std::string_view without_name(std::string_view text) {
    while (!text.empty() && (is_letter(text.front()) || text.front() == '.' || text.front() == '_')) {
        text.remove_prefix(1);
    }
    return text;
}

// Tells "[5, 3]" from a title such as "[Map points]".
bool opens_data(std::string_view text) {
    if (text.empty() || !is_opener(text.front())) return false;
    text = trimmed(text.substr(1));
    if (text.empty() || is_opener(text.front()) || is_closer(text.front()) || is_remark(text)) return true;
    return text.front() == '"' || looks_like_data(text.substr(0, text.find_first_of(", \t])}")));
}

}  // namespace

std::optional<ListStart> find_list_start(std::string_view line) {
    std::string_view rest = trimmed(line);
    if (!opens_data(rest)) {
        // A line that starts with data is no declaration, whatever follows.
        if (rest.empty() || (!is_letter(rest.front()) && rest.front() != '_')) return std::nullopt;
        rest = trimmed(rest.substr(rest.find('=') + 1));
    }
    if (rest.starts_with("new ")) {
        rest = without_name(trimmed(rest.substr(4)));
        while (rest.starts_with("[]")) rest = trimmed(rest.substr(2));
    }
    const bool inside_call = without_name(rest) != rest && without_name(rest).starts_with("([");
    if (inside_call) rest = without_name(rest).substr(1);
    if (!opens_data(rest)) return std::nullopt;
    return ListStart{static_cast<std::size_t>(rest.data() - line.data()), inside_call};
}

ListTable::ListTable(Cursor& cursor, const Dialect& dialect, ListStart start)
    : Table(cursor, dialect), inside_call_(start.inside_call) {
    cursor.take(start.offset);
}

bool ListTable::open_row() {
    if (!started_) return open_first_row();
    skip_blanks();
    if (skip_if(',')) skip_blanks();
    if (is_opener(cursor().peek())) {
        row_closer_ = open_bracket();
        return true;
    }
    if (outer_closer_ != 0 && !skip_if(outer_closer_)) fail_expecting(say::a_row_in_brackets(), outer_closer_);
    require_end();
    return false;
}

bool ListTable::open_first_row() {
    started_ = true;
    rule_out_pattern();  // no later row has this lead
    row_closer_ = open_bracket();
    skip_blanks();
    if (skip_if(row_closer_)) {
        require_end();
        return false;
    }
    if (is_opener(cursor().peek())) {
        outer_closer_ = row_closer_;
        row_closer_ = open_bracket();
    }
    return true;
}

std::optional<Cell> ListTable::read_cell() {
    skip_blanks();
    const bool comma = cells_in_row() > 0 && skip_if(',');
    if (comma) skip_blanks();
    if (skip_if(row_closer_)) return std::nullopt;

    const int next = cursor().peek();
    if (is_opener(next) && outer_closer_ != 0 && (comma || cells_in_row() == 0)) {
        cursor().fail(cursor().place(), say::nested_too_deep());
    }
    if (next == ',') cursor().fail(cursor().place(), say::empty_cell());
    if (next == Cursor::end_of_input || is_opener(next) || is_closer(next)) {
        fail_expecting(comma || cells_in_row() == 0 ? say::a_number() : in_quotes({&row_closer_, 1}), row_closer_);
    }
    if (cells_in_row() == 1) row_has_commas_ = comma;
    if (cells_in_row() > 1 && comma != row_has_commas_) {
        cursor().fail(cursor().place(), say::commas_left_out());
    }
    return take_cell([this](std::size_t ahead) {
        const int byte = cursor().peek(ahead);
        return byte == ',' || byte == '\t' || is_line_end(byte) || is_opener(byte) || is_closer(byte) ||
               cursor().space_at(ahead) > 0;
    });
}

char ListTable::open_bracket() {
    mark_row_start();
    const char closer = closers[openers.find(static_cast<char>(cursor().peek()))];
    skip(1);
    return closer;
}

bool ListTable::skip_if(char byte) {
    if (cursor().peek() != byte) return false;
    skip(1);
    return true;
}

void ListTable::skip_blanks() {
    while (true) {
        const int byte = cursor().peek();
        if (const std::size_t size = byte == '\t' || is_line_end(byte) ? 1 : cursor().space_at(0); size > 0) {
            skip(size);
        } else if ((byte == '#' || byte == '/' || byte == '`') && is_remark(cursor().peek_line())) {
            skip_line();
        } else {
            return;
        }
    }
}

void ListTable::require_end() {
    skip_blanks();
    if (inside_call_) {  // it may have further arguments, such as dtype=uint8
        const std::size_t closer = cursor().peek_line().find(')');
        if (closer == std::string_view::npos) fail_expecting(in_quotes(")"), ')');
        skip(closer + 1);
    }
    if (!skip_if(';')) skip_if(',');
    skip_blanks();
    if (cursor().peek() != Cursor::end_of_input) {
        cursor().fail(cursor().place(), say::text_after_list(in_quotes(cursor().peek_line())));
    }
}

void ListTable::fail_expecting(const Text& expected, char closer) {
    const bool ended = cursor().peek() == Cursor::end_of_input;
    cursor().fail(cursor().place(), ended ? say::unclosed_list(in_quotes({&closer, 1}))
                                          : say::expected_but_found(expected, in_quotes(cursor().peek_line())));
}

}  // namespace puri::io
