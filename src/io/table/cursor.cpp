#include "io/table/cursor.hpp"

#include <algorithm>

#include "io/number.hpp"
#include "text/display.hpp"
#include "text/phrases/input.hpp"

namespace puri::io {

Cursor::Cursor(Source& source) : source_(&source) {
    if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) source.skip(3);
}

std::string_view Cursor::peek_line(std::size_t ahead) {
    ahead = std::min(ahead, source_->peek(ahead).size());
    std::size_t size = 0;
    while (true) {
        const std::string_view window = source_->window().substr(ahead, max_peeked_bytes);
        while (size < window.size() && !is_line_end(window[size])) ++size;
        if (size < window.size() || size == max_peeked_bytes || !source_->read_more()) break;
    }
    return source_->window().substr(ahead, size);
}

std::string_view Cursor::take(std::size_t size) {
    const std::string_view bytes = source_->window().substr(0, size);
    for (const char byte : bytes) {
        if (!is_line_end(byte)) {
            place_.column += (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U ? 0 : 1;
        } else if (byte == '\r' || !after_carriage_return_) {
            place_ = {place_.line + 1, 1};
        }
        after_carriage_return_ = byte == '\r';
    }
    source_->skip(bytes.size());
    return bytes;
}

void Cursor::skip_line() {
    while (peek() != end_of_input && !is_line_end(peek())) take(peek_line().size());
    take(1);
}

void Cursor::jump(std::size_t size, Place place) {
    if (size == 0) return;
    after_carriage_return_ = source_->window()[size - 1] == '\r';
    source_->skip(size);
    place_ = place;
}

void Cursor::note_passed_over(const Line& line) {
    constexpr std::uint64_t max_quoted = 20;
    if (++lines_passed_over_ <= max_quoted)
        source_->note(say::passed_over(source_->name(), line.place.line, in_quotes(line.text)));
    if (lines_passed_over_ == max_quoted + 1) source_->note(say::more_passed_over(source_->name(), line.place.line));
}

void Cursor::note_if_rounded(std::string_view number) {
    if (has_noted_rounding_ || !may_be_rounded(number)) return;
    has_noted_rounding_ = true;
    source_->note(source_->name() + ": " + say::may_be_rounded(in_quotes(number)));
}

void Cursor::fail(Place place, const Text& cause) const {
    throw Failure(say::at_place(source_->name(), place.line, place.column, cause));
}

}  // namespace puri::io
