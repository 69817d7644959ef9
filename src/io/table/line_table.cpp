#include "io/table/line_table.hpp"

#include "text/display.hpp"

namespace puri::io {
namespace {

// A semicolon or a tab outranks a comma, which may then be part of a number.
char strongest_separator(std::string_view line) {
    char strongest = ' ';
    bool quoted = false;
    char previous = ' ';
    for (const char byte : line) {
        if (byte == '"') quoted = !quoted;
        if (!quoted) {
            if (byte == ';') return ';';
            if (byte == '\t' && previous != ',') strongest = '\t';
            if (byte == ',' && strongest == ' ') strongest = ',';
        }
        if (byte != ' ' && byte != '\t') previous = byte;
    }
    return strongest;
}

// Splits at separators outside quotes. Spaces leave no empty parts, and nothing leaves any at the end.
std::vector<std::string> split(std::string_view line, std::string_view separators) {
    const bool keep_empty = separators.find(' ') == std::string_view::npos;
    std::vector<std::string> parts(1);
    bool quoted = false;
    for (const char byte : line) {
        if (byte == '"') {
            quoted = !quoted;
        } else if (quoted || separators.find(byte) == std::string_view::npos) {
            parts.back() += byte;
        } else if (keep_empty || !parts.back().empty()) {
            parts.emplace_back();
        }
    }
    for (std::string& part : parts) part = std::string(trimmed(part));
    while (!parts.empty() && parts.back().empty()) parts.pop_back();
    return parts;
}

}  // namespace

std::vector<std::string> cells_of(std::string_view line, char separator) {
    return split(line, separator == ' ' ? " \t" : std::string_view(&separator, 1));
}

std::vector<std::string> words_of(std::string_view line) {
    std::string plain(line);
    for (std::size_t at = 0; (at = plain.find(no_break_space, at)) != std::string::npos;) plain.replace(at, 2, "  ");
    return split(plain, " \t,;");
}

char separator_of(std::string_view line) {
    line = trimmed(line);
    const char inner = strongest_separator(line.substr(0, line.find_last_not_of(",; \t") + 1));
    return inner != ' ' ? inner : strongest_separator(line);
}

bool is_blank(std::string_view line) {
    return line.find_first_not_of(" \t,;\"\xC2\xA0") == std::string_view::npos;
}

bool LineTable::open_row() {
    while (cursor().peek() != Cursor::end_of_input) {
        const std::string_view line = cursor().peek_line();
        const std::size_t size = line.size();
        const bool blank = is_blank(line);
        const bool remark = is_remark(line);
        separator_ = dialect().commas_group_digits ? ' ' : separator_of(line);
        if (size == 0) {
            skip(1);
        } else if (remark || (blank && cursor().line_ends_at(size))) {
            skip_line();
        } else {
            mark_row_start();
            return true;
        }
    }
    return false;
}

std::optional<Cell> LineTable::read_cell() {
    if (cells_ahead_ == 0 && !find_next_cell()) return std::nullopt;
    if (--cells_ahead_ > 0) return Cell{{}, gap_place_};

    Cell cell = take_cell([this](std::size_t ahead) {
        if (cursor().line_ends_at(ahead) || separates(ahead)) return true;
        return separator_ == ' ' && (cursor().space_at(ahead) > 0 || cursor().peek(ahead) == '\t');
    });
    cell.comma_may_be_decimal = separator_ == ';' || separator_ == '\t';
    return cell;
}

// Moves to the next cell that has text and counts the empty ones on the way, or else moves past the line's end.
bool LineTable::find_next_cell() {
    const bool first = cells_in_row() == 0;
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
    if (cells_ahead_ == 0) {
        const Text found = in_quotes(cursor().peek_line());
        cursor().fail(cursor().place(), say::expected_but_found(say::a_separator(), found));
    }
    return true;
}

bool LineTable::separates(std::size_t ahead) {
    const int byte = cursor().peek(ahead);
    if (!dialect().commas_group_digits) return separator_ != ' ' && byte == separator_;
    return byte == ';' || (byte == ',' && !is_digit(cursor().peek(ahead + 1)));
}

void LineTable::skip_padding() {
    while (true) {
        const std::size_t size = separator_ != '\t' && cursor().peek() == '\t' ? 1 : cursor().space_at(0);
        if (size == 0) return;
        skip(size);
    }
}

}  // namespace puri::io
