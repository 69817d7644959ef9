#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/source.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace puri::io {

/// A place in a text as an editor shows it: from 1, and in characters.
struct Place {
    std::uint64_t line = 1, column = 1;
};

struct Line {
    std::string text;
    Place place;
};

/// Moves through a Source as text, and knows the place it has reached.
class Cursor {
public:
    static constexpr int end_of_input = -1;
    static constexpr std::size_t max_peeked_bytes = std::size_t{64} << 10;

    /// Steps over a byte-order mark.
    explicit Cursor(Source& source);

    [[nodiscard]] Source& source() const { return *source_; }
    [[nodiscard]] Place place() const { return place_; }

    /// The byte so far ahead, or end_of_input.
    int peek(std::size_t ahead = 0) {
        const std::string_view window = source_->peek(ahead + 1);
        return ahead < window.size() ? static_cast<unsigned char>(window[ahead]) : end_of_input;
    }

    bool line_ends_at(std::size_t ahead) { return is_line_end(peek(ahead)) || peek(ahead) == end_of_input; }

    /// The size in bytes of the space so far ahead, or 0 if something else is there. A tab is something else.
    std::size_t space_at(std::size_t ahead) {
        if (peek(ahead) == ' ') return 1;
        return peek(ahead) == 0xC2 && peek(ahead + 1) == 0xA0 ? no_break_space.size() : 0;
    }

    /// The rest of the line so far ahead, without its end and up to max_peeked_bytes. It never waits for the line
    /// after.
    std::string_view peek_line(std::size_t ahead = 0);

    /// Steps over bytes that have been peeked, and returns them. The view lasts until the next peek.
    std::string_view take(std::size_t size);

    /// Steps over the rest of the line and its end.
    void skip_line();

    /// Steps over bytes that a fast path has matched, after which it is at `place`.
    void jump(std::size_t size, Place place);

    /// Tells the user. After some lines it says once that there are more.
    void note_passed_over(const Line& line);

    /// Tells the user of the first such number.
    void note_if_rounded(std::string_view number);

    [[noreturn]] void fail(Place place, const Text& cause) const;

    /// Returns parse(), and gives the place to any Failure that it throws.
    template <class Parse>
    [[nodiscard]] auto parse_at(Place place, Parse parse) const {
        try {
            return parse();
        } catch (const Failure& failure) {
            fail(place, failure.text());
        }
    }

private:
    Source* source_;
    Place place_;
    bool after_carriage_return_ = false, has_noted_rounding_ = false;
    std::uint64_t lines_passed_over_ = 0;
};

}  // namespace puri::io
