// The fast path for rows of plain integers. It takes only rows that match the pattern of the one before, byte for
// byte, and leaves anything else to the Table, so it has no errors of its own.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <string_view>
#include <type_traits>

#include "io/digits.hpp"
#include "io/table/table.hpp"

namespace puri::io {

namespace plain {

inline std::uint64_t load_word(const char* text) {
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    return word;
}

/// Bytes to match, compared as one word where they fit.
class Literal {
public:
    explicit Literal(std::string_view text) : text_(text) {
        for (std::size_t i = 0; i < text.size() && i < sizeof word_; ++i) {
            word_ |= std::uint64_t{static_cast<unsigned char>(text[i])} << (8 * i);
            mask_ |= std::uint64_t{0xFF} << (8 * i);
        }
    }

    bool take(const char*& text) const {
        if ((load_word(text) & mask_) != word_) return false;
        if (text_.size() > sizeof word_ && std::strncmp(text, text_.data(), text_.size()) != 0) return false;
        text += text_.size();
        return true;
    }

private:
    std::string_view text_;
    std::uint64_t word_ = 0, mask_ = 0;
};

struct Digits {
    std::uint64_t value;
    unsigned count;
};

/// The digits with which the text starts, up to eight of them.
inline Digits leading_digits(const char* text) {
    const std::uint64_t digits = load_word(text) ^ eight_zeros;
    const std::uint64_t others = ((digits + 0x7676767676767676U) | digits) & 0x8080808080808080U;
    const unsigned count = static_cast<unsigned>(std::countr_zero(others)) / 8;
    const unsigned half_shift = 32 - (4 * count);  // one shift cannot clear a whole word
    return {join_digits(digits << half_shift << half_shift), count};
}

/// Takes an integer, eight digits at a time. False if there is none, or it does not fit.
template <class Number>
[[gnu::always_inline]] inline bool take_number(const char*& text, Number& number) {
    static constexpr std::array<std::uint64_t, 9> powers{1,       10,        100,        1'000,      10'000,
                                                         100'000, 1'000'000, 10'000'000, 100'000'000};
    const bool negative = std::is_signed_v<Number> && *text == '-';
    text += negative ? 1 : 0;
    auto [value, count] = leading_digits(text);
    if (count == 0) return false;
    for (text += count; is_digit(*text);) {
        const Digits next = leading_digits(text);
        if (__builtin_mul_overflow(value, powers[next.count], &value) ||
            __builtin_add_overflow(value, next.value, &value)) {
            return false;
        }
        text += next.count;
    }
    number = static_cast<Number>(negative ? 0 - value : value);
    return value <= std::numeric_limits<Number>::max();
}

}  // namespace plain

/// Calls accept(numbers) for each row at hand that matches the table's pattern, until one does not or it returns false.
template <class Number, class Accept>
void read_plain_rows(const Cursor& cursor, Table& table, Accept accept) {
    constexpr std::size_t max_cells = 16;
    const RowPattern* pattern = table.pattern();
    if (pattern == nullptr || pattern->cells > max_cells) return;
    const plain::Literal lead(pattern->lead);
    const plain::Literal gap(pattern->gap);
    const plain::Literal tail(pattern->tail);
    std::array<Number, max_cells> storage{};
    const std::span<Number> numbers(storage.data(), pattern->cells);

    // The zero bytes after the window match nothing, so no bounds need checking.
    const auto take_row = [&](const char*& text) {
        if (!lead.take(text) || !plain::take_number(text, numbers[0])) return false;
        for (Number& number : numbers.subspan(1)) {
            if (!gap.take(text) || !plain::take_number(text, number)) return false;
        }
        return tail.take(text);
    };
    const char* const start = cursor.source().window().data();
    const char* matched = start;
    std::size_t rows = 0;
    for (const char* text = start; take_row(text) && accept(std::span<const Number>(numbers)); matched = text) ++rows;
    table.skip_matched(rows, static_cast<std::size_t>(matched - start));
}

}  // namespace puri::io
