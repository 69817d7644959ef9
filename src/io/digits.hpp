// Decimal digits, eight at a time in a word. A byte holds a digit's value, and the lowest byte the first digit.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace puri::io {

static_assert(std::endian::native == std::endian::little, "the first byte of text is the lowest of a word");

inline constexpr std::uint64_t eight_zeros = 0x3030303030303030U;

/// Pairs are joined, then fours, then all.
constexpr std::uint64_t join_digits(std::uint64_t digits) {
    digits = ((digits * 10) + (digits >> 8U)) & 0x00FF00FF00FF00FFU;
    digits = ((digits * 100) + (digits >> 16U)) & 0x0000FFFF0000FFFFU;
    return ((digits * 10'000) + (digits >> 32U)) & 0xFFFFFFFFU;
}

/// The inverse.
inline std::uint64_t split_digits(std::uint32_t number) {
    static constexpr auto fours = [] {
        std::array<std::uint32_t, 10'000> table{};
        for (std::uint32_t i = 1; i < table.size(); ++i) table[i] = (table[i / 10] >> 8U) | ((i % 10) << 24U);
        return table;
    }();
    return fours[number / 10'000] | (std::uint64_t{fours[number % 10'000]} << 32U);
}

inline constexpr std::size_t max_number_bytes = 20;

/// As std::to_chars, but with no branch on the length of a short number. Any of max_number_bytes may be overwritten.
inline char* write_number(char* out, std::uint64_t number) {
    constexpr std::uint64_t group = 100'000'000;
    const auto write = [&out](std::uint64_t part, bool leading) {
        const std::uint64_t digits = split_digits(static_cast<std::uint32_t>(part));
        const int zeros = leading ? std::countr_zero(digits | (std::uint64_t{1} << 56U)) / 8 : 0;
        const std::uint64_t text = (digits | eight_zeros) >> (8 * zeros);
        std::memcpy(out, &text, sizeof text);
        out += 8 - zeros;
    };
    if (number >= group * group) write(number / (group * group), true);
    if (number >= group) write(number / group % group, number < group * group);
    write(number % group, number < group);
    return out;
}

}  // namespace puri::io
