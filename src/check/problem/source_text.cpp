#include "check/problem/source_text.hpp"

#include <algorithm>
#include <utility>

#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/check.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

// A comment, a string or one other byte.
struct Piece {
    std::string_view text;
    bool is_comment = false;
    std::string_view opener, closer;  ///< What must stay of a comment when it is emptied.
};

// Splits a source far enough to find its comments. All the languages but Python write them as C does.
class Pieces {
public:
    Pieces(std::string_view source, bool is_python) : rest_(source), is_python_(is_python) {}

    [[nodiscard]] bool is_done() const { return rest_.empty(); }

    Piece next() {
        const Piece piece = peek();
        rest_.remove_prefix(piece.text.size());
        if (piece.text.size() == 1) follow(piece.text.front());
        if (piece.text.size() > 1 && !piece.is_comment) starts_statement_ = false;
        return piece;
    }

private:
    [[nodiscard]] Piece peek() const {
        if (rest_.starts_with(is_python_ ? "#" : "//")) return {rest_.substr(0, rest_.find_first_of("\r\n")), true};
        if (!is_python_ && rest_.starts_with("/*")) return {enclosed("/*", "*/", false), true, "/*", "*/"};
        for (const std::string_view quote : {R"(""")", "'''", "`", "\"", "'"}) {
            if (!rest_.starts_with(quote)) continue;
            std::string_view string = enclosed(quote, quote, true);
            if (quote == "\"" || quote == "'") string = string.substr(0, string.find('\n'));
            return {string, is_python_ && is_whole_statement(string), quote, quote};
        }
        return {rest_.substr(0, 1)};
    }

    [[nodiscard]] std::string_view enclosed(std::string_view opener, std::string_view closer, bool has_escapes) const {
        std::size_t end = opener.size();
        while (end < rest_.size() && !rest_.substr(end).starts_with(closer))
            end += has_escapes && rest_[end] == '\\' ? 2U : 1U;
        return rest_.substr(0, end + closer.size());
    }

    // Such a string is a docstring, or stands in for a comment of several lines.
    [[nodiscard]] bool is_whole_statement(std::string_view string) const {
        const std::size_t after = rest_.find_first_not_of(" \t\r", string.size());
        return starts_statement_ && (after == std::string_view::npos || rest_[after] == '\n' || rest_[after] == '#');
    }

    void follow(char byte) {
        if (byte == ' ' || byte == '\t' || byte == '\r') return;
        open_brackets_ += static_cast<int>(byte == '(' || byte == '[' || byte == '{') -
                          static_cast<int>(byte == ')' || byte == ']' || byte == '}');
        const bool is_continued = std::exchange(latest_, byte) == '\\';
        starts_statement_ = byte == '\n' && open_brackets_ == 0 && !is_continued;
    }

    std::string_view rest_;
    bool is_python_;
    bool starts_statement_ = true;
    int open_brackets_ = 0;
    char latest_ = '\n';
};

SourceText ascii_of(std::string_view bytes, bool is_python) {
    SourceText source;
    std::string& text = source.text;
    for (Pieces pieces(bytes, is_python); !pieces.is_done();) {
        const Piece piece = pieces.next();
        if (is_ascii(piece.text) || !piece.is_comment) {
            if (!is_ascii(piece.text) && source.unreadable_line == 0)
                source.unreadable_line = 1 + static_cast<int>(std::ranges::count(text, '\n'));
            text += piece.text;
            continue;
        }
        source.has_lost_comments = true;
        if (piece.opener.empty()) text.erase(text.find_last_not_of(" \t") + 1);
        text.append(piece.opener).append(static_cast<std::size_t>(std::ranges::count(piece.text, '\n')), '\n');
        text.append(piece.closer);
    }
    text = valid_utf8(text);
    return source;
}

}  // namespace

void SourceText::require_readable(const std::string& file) const {
    if (unreadable_line > 0) throw Failure(printable(file) + ": " + say::solution_not_utf8(unreadable_line));
}

SourceText read_source(const NamedText& file) {
    std::string bytes = file.read(max_source_bytes + 1);
    if (bytes.size() > max_source_bytes) throw Failure(printable(file.name) + ": " + say::solution_too_large());
    if (bytes.find('\0') != std::string::npos) throw Failure(printable(file.name) + ": " + say::solution_not_text());
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (valid_utf8(bytes) == bytes) return {std::move(bytes)};
    return ascii_of(bytes, lowercase(file.name).ends_with(".py"));
}

}  // namespace puri::check
