#include "io/table/line.hpp"

#include <algorithm>

namespace puri::io {
namespace {

// A quote opens only at the start of a cell: 5" is five inches.
class Quotes {
public:
    // Whether the byte is a quote that opens or closes.
    bool see(char byte) {
        const bool turns = byte == '"' && (inside_ || may_open_);
        inside_ = inside_ != turns;
        may_open_ = turns || std::string_view(" \t,;").find(byte) != std::string_view::npos;
        return turns;
    }

    [[nodiscard]] bool inside() const { return inside_; }

private:
    bool inside_ = false, may_open_ = true;
};

// A semicolon or a tab outranks a comma, which may then be part of a number.
char strongest_separator(std::string_view line) {
    char strongest = ' ';
    Quotes quotes;
    char previous = ' ';
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        quotes.see(byte);
        if (quotes.inside()) continue;
        if (byte == ';') return ';';
        if (byte == '\t' && previous != ',') strongest = '\t';
        // R's labels, [1,] and [,1], split nothing.
        if (byte == ',' && strongest == ' ' && previous != '[' && !line.substr(at).starts_with(",]")) strongest = ',';
        if (byte != ' ' && byte != '\t') previous = byte;
    }
    return strongest;
}

// Splits at separators outside quotes. Spaces leave no empty parts, and nothing leaves any at the end.
std::vector<std::string> split(std::string line, std::string_view separators) {
    const bool keep_empty = separators.find(' ') == std::string_view::npos;
    for (std::size_t at = 0; !keep_empty && (at = line.find(no_break_space, at)) != std::string::npos;)
        line.replace(at, 2, "  ");
    std::vector<std::string> parts(1);
    Quotes quotes;
    for (const char byte : line) {
        if (quotes.see(byte)) continue;
        if (quotes.inside() || separators.find(byte) == std::string_view::npos) {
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

std::string_view peek_record(Cursor& cursor) {
    const std::string_view line = cursor.peek_line();
    if (line.find('"') == std::string_view::npos || is_remark(line)) return line;
    const std::size_t line_size = line.size();
    std::size_t size = 0;
    for (Quotes quotes; quotes.inside() || !cursor.line_ends_at(size); ++size) {
        const int byte = cursor.peek(size);
        if (byte == Cursor::end_of_input || size == Cursor::max_peeked_bytes)
            return cursor.source().window().substr(0, line_size);
        quotes.see(static_cast<char>(byte));
    }
    return cursor.source().window().substr(0, size);
}

std::string_view peek_line_after(Cursor& cursor, std::size_t ahead) {
    for (const std::size_t limit = ahead + Cursor::max_peeked_bytes;
         ahead < limit && cursor.peek(ahead) != Cursor::end_of_input;) {
        const std::string_view line = cursor.peek_line(++ahead);
        if (!is_blank(line)) return line;
        ahead += line.size();
    }
    return {};
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
    return split(std::string(line), separator == ' ' ? " \t" : std::string_view(&separator, 1));
}

std::vector<std::string> cells_of(std::string_view line) {
    return cells_of(line, separator_of(line));
}

std::vector<std::string> words_of(std::string_view line) {
    return split(std::string(line), " \t,;");
}

char separator_of(std::string_view line) {
    line = trimmed(line);
    const char inner = strongest_separator(line.substr(0, line.find_last_not_of(",; \t") + 1));
    return inner != ' ' ? inner : strongest_separator(line);
}

bool is_blank(std::string_view line) {
    return line.find_first_not_of(" \t,;\"\xC2\xA0") == std::string_view::npos;
}

bool has_empty_cells(std::string_view blank_line, char separator) {
    return blank_line.find_first_of(separator == ' ' ? ",;\"" : ",;\"\t") != std::string_view::npos;
}

bool is_ellipsis(std::string_view word) {
    return word == "..." || word == ".." || word == "…";
}

bool is_remark(std::string_view line) {
    line = trimmed(line);
    return line == "#" || line.starts_with("# ") || line.starts_with("##") || line.starts_with("//") ||
           line.starts_with("```");
}

}  // namespace puri::io
