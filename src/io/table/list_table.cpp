// Rows as lists in any kind of bracket: either inside one outer list, or one after another.

#include <utility>

#include "io/number.hpp"
#include "io/table/line.hpp"
#include "io/table/table.hpp"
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
    const bool may_be_object = text.front() == '{';
    text = trimmed(text.substr(1));
    if (text.empty() || is_opener(text.front()) || is_closer(text.front()) || is_remark(text)) return true;
    return text.front() == '"' || (may_be_object && (text.starts_with("x:") || text.starts_with("'x'"))) ||
           looks_like_data(text.substr(0, text.find_first_of(", \t])}")));
}

// Brackets around brackets are a list wherever they stand. Single ones may belong to a title or a type, as in
// "Map (2024)" and "int a[4]", so they need something before them that asks for a value.
bool starts_list(std::string_view before, std::string_view text) {
    const char last = before.empty() ? ' ' : before.back();
    const bool follows_name = is_letter(last) || is_digit(last) || last == '_';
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

class ListTable final : public Table {
public:
    ListTable(Cursor& cursor, const Layout& layout)
        : Table(cursor, layout), open_calls_(layout.list ? layout.list->open_calls : 0), row_closer_(open_bracket()) {
        skip_blanks();
        // The first bracket is a row's own if a cell follows it.
        is_row_open_ = !is_opener(cursor.peek()) && cursor.peek() != row_closer_;
        if (!is_row_open_) outer_closer_ = row_closer_;
    }

private:
    bool open_row() override {
        if (is_row_open_) rule_out_pattern();  // its bracket is not part of its lead
        if (std::exchange(is_row_open_, false)) return true;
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

    std::optional<Cell> read_cell() override {
        skip_blanks();
        const bool comma = cells_in_row() > 0 && skip_if(',');
        if (comma) skip_blanks();
        if (skip_if(row_closer_)) return std::nullopt;

        const int next = cursor().peek();
        const bool wants_cell = comma || cells_in_row() == 0;
        if (is_opener(next) && outer_closer_ != 0 && wants_cell)
            cursor().fail(cursor().place(), say::nested_too_deep());
        if (next == ',') cursor().fail(cursor().place(), say::empty_cell());
        if (next == Cursor::end_of_input || ends_cell(next))
            fail_expecting(wants_cell ? say::a_number() : in_quotes({&row_closer_, 1}), row_closer_);
        if (cells_in_row() == 1) row_has_commas_ = comma;
        if (cells_in_row() > 1 && comma != row_has_commas_) cursor().fail(cursor().place(), say::commas_left_out());

        Cell first = take_list_cell();
        // Only a word can be a key, so a number is given before anything looks past it.
        if (!may_have_keys() || first.text.empty() || looks_like_data(first.text)) return first;
        key_ = first.text;
        rule_out_pattern();
        skip_blanks();
        if (!skip_if(':')) return Cell{key_, first.place};
        skip_blanks();
        Cell value = take_list_cell();
        value.key = key_;
        return value;
    }

    [[nodiscard]] bool may_have_keys() const { return dialect().may_have_keys && row_closer_ == '}'; }

    [[nodiscard]] bool ends_cell(int byte) const {
        return byte == ',' || byte == '\t' || is_line_end(byte) || is_opener(byte) || is_closer(byte) ||
               (byte == ':' && may_have_keys());
    }

    Cell take_list_cell() {
        return take_cell(
            [this](std::size_t ahead) { return ends_cell(cursor().peek(ahead)) || cursor().space_at(ahead) > 0; });
    }

    char open_bracket() {
        mark_row_start();
        const char closer = closers[openers.find(static_cast<char>(cursor().peek()))];
        skip(1);
        return closer;
    }

    bool skip_if(char byte) {
        if (cursor().peek() != byte) return false;
        skip(1);
        return true;
    }

    void skip_blanks() {
        while (true) {
            skip_spaces("\t\r\n");
            const int byte = cursor().peek();
            if ((byte != '#' && byte != '/' && byte != '`') || !is_remark(cursor().peek_line())) return;
            skip_line();
        }
    }

    // The calls may have further arguments, such as dtype=uint8.
    void close_calls() {
        for (skip_blanks(); open_calls_ > 0; skip_blanks()) {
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

    void require_end() {
        close_calls();
        if (!skip_if(';')) skip_if(',');
        for (skip_blanks(); comes_with_a_list(cursor().peek_line()); skip_blanks()) {
            cursor().note_passed_over({std::string(cursor().peek_line()), cursor().place()});
            cursor().skip_line();
        }
        if (cursor().peek() != Cursor::end_of_input)
            cursor().fail(cursor().place(), say::text_after_list(in_quotes(cursor().peek_line())));
    }

    [[noreturn]] void fail_expecting(const Text& expected, char closer) {
        const std::string_view line = cursor().peek_line();
        if (is_ellipsis(line.substr(0, line.find_first_of(", ]")))) cursor().fail(cursor().place(), say::cut_short());
        cursor().fail(cursor().place(), line.empty() ? say::unclosed_list(in_quotes({&closer, 1}))
                                                     : say::expected_but_found(expected, in_quotes(line)));
    }

    std::size_t open_calls_;
    char row_closer_;
    char outer_closer_ = 0;  // 0 if there is no outer list
    bool is_row_open_ = false;
    bool row_has_commas_ = false;  // NumPy prints its rows without them
    std::string key_;
};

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

std::unique_ptr<Table> open_list(Cursor& cursor, const Layout& layout) {
    return std::make_unique<ListTable>(cursor, layout);
}

}  // namespace puri::io
