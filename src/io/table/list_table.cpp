#include "io/table/list_table.hpp"

#include <algorithm>

#include "io/number.hpp"
#include "io/table/line_table.hpp"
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

// Tells "[5, 3]" from a title such as "[Map points]".
bool opens_data(std::string_view text) {
    if (text.empty() || !is_opener(text.front())) return false;
    text = trimmed(text.substr(1));
    if (text.empty() || is_opener(text.front()) || is_closer(text.front()) || is_remark(text)) return true;
    return text.front() == '"' || text.starts_with("x:") || text.starts_with("'x'") ||
           looks_like_data(text.substr(0, text.find_first_of(", \t])}")));
}

bool is_in_name(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

// Brackets around brackets are a list wherever they stand. Single ones may belong to a title or a type, as in
// "Map (2024)" and "int a[4]", so they need something before them that asks for a value.
bool starts_list(std::string_view before, std::string_view text) {
    const bool follows_name = !before.empty() && is_in_name(before.back());
    if (!opens_data(text) || (text.front() == '(' && follows_name)) return false;
    const std::string_view inside = trimmed(text.substr(1));
    before = trimmed(before);
    if (before.empty() || (!inside.empty() && is_opener(inside.front()))) return true;
    return before.ends_with('=') || before.ends_with("〉") || (text.front() == '[' && before.ends_with('(')) ||
           (text.front() == '{' && (follows_name || inside.empty() || before.ends_with(']') || before.ends_with('(')));
}

// What is pasted along with a list: the call that uses it, or the results that Programmers shows below an input.
bool comes_with_a_list(std::string_view line) {
    const bool is_call = line.find("solution(") != std::string_view::npos && !find_list_start(line);
    return is_call || line.starts_with("기댓값 〉") || line.starts_with("실행 결과 〉");
}

}  // namespace

std::optional<ListStart> find_list_start(std::string_view line) {
    std::size_t open_calls = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (is_opener(line[at]) && starts_list(line.substr(0, at), line.substr(at))) {
            // A line that starts with a number is no declaration, whatever follows.
            const std::vector<std::string> before = words_of(line.substr(0, at));
            if (!before.empty() && looks_like_data(before.front())) break;
            return ListStart{at, open_calls};
        }
        if (line[at] == '(') ++open_calls;
        if (line[at] == ')' && open_calls > 0) --open_calls;
    }
    return std::nullopt;
}

ListTable::ListTable(Cursor& cursor, const Dialect& dialect, ListStart start)
    : Table(cursor, dialect), open_calls_(start.open_calls) {
    const std::string_view before = cursor.peek_line().substr(0, start.offset);
    const std::vector<std::string> words = words_of(before);
    if (std::ranges::any_of(words, looks_like_data))
        cursor.note_passed_over({std::string(trimmed(before)), cursor.place()});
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
    const bool may_be_key = dialect().may_have_keys && row_closer_ == '}';
    const auto ends_at = [&](std::size_t ahead) {
        const int byte = cursor().peek(ahead);
        return byte == ',' || byte == '\t' || is_line_end(byte) || is_opener(byte) || is_closer(byte) ||
               cursor().space_at(ahead) > 0 || (may_be_key && byte == ':');
    };
    Cell first = take_cell(ends_at);
    // Only a word can be a key, so a number is given before anything looks past it.
    if (!may_be_key || first.text.empty() || looks_like_data(first.text)) return first;
    key_ = first.text;
    rule_out_pattern();
    skip_blanks();
    if (!skip_if(':')) return Cell{key_, first.place};
    skip_blanks();
    Cell value = take_cell(ends_at);
    value.key = key_;
    return value;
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

// The calls may have further arguments, such as dtype=uint8.
void ListTable::close_calls() {
    while (open_calls_ > 0) {
        skip_blanks();
        const std::string_view line = cursor().peek_line();
        if (line.empty()) fail_expecting(in_quotes(")"), ')');
        const std::string_view arguments = line.substr(0, line.find_first_of("()"));
        if (arguments.find_first_not_of(", \t") != std::string_view::npos &&
            arguments.find('=') == std::string_view::npos)
            cursor().note_passed_over({std::string(arguments), cursor().place()});
        skip(arguments.size());
        if (skip_if('(')) {
            ++open_calls_;
        } else if (skip_if(')')) {
            --open_calls_;
        }
    }
}

void ListTable::require_end() {
    close_calls();
    skip_blanks();
    if (!skip_if(';')) skip_if(',');
    for (skip_blanks(); comes_with_a_list(cursor().peek_line()); skip_blanks()) {
        cursor().note_passed_over({std::string(cursor().peek_line()), cursor().place()});
        cursor().skip_line();
    }
    if (cursor().peek() != Cursor::end_of_input) {
        cursor().fail(cursor().place(), say::text_after_list(in_quotes(cursor().peek_line())));
    }
}

void ListTable::fail_expecting(const Text& expected, char closer) {
    if (const std::string_view line = cursor().peek_line(); is_ellipsis(line.substr(0, line.find_first_of(", ]"))))
        cursor().fail(cursor().place(), say::cut_short());
    const bool ended = cursor().peek() == Cursor::end_of_input;
    cursor().fail(cursor().place(), ended ? say::unclosed_list(in_quotes({&closer, 1}))
                                          : say::expected_but_found(expected, in_quotes(cursor().peek_line())));
}

}  // namespace puri::io
