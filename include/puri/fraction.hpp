// The zigzag order of all fractions, unreduced: 1/1, 1/2, 2/1, 3/1, 2/2, 1/3, 1/4, … Here indices count from 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace puri {

struct Fraction {
    std::uint64_t numerator, denominator;

    friend constexpr bool operator==(const Fraction&, const Fraction&) = default;
};

/// The index-th fraction, exact for every 64-bit index. Throws Error for 0. Time O(1).
[[nodiscard]] Fraction fraction_at(std::uint64_t index);

/// Sets out[i] to fraction_at(indices[i]), several at a time.
/// Throws Error if the sizes differ or an index is 0; what `out` then holds is unspecified.
void fractions_at(std::span<const std::uint64_t> indices, std::span<Fraction> out);

/// The inverse of fraction_at(). Throws Error if a part is 0 or the index does not fit 64 bits.
[[nodiscard]] std::uint64_t index_of(Fraction fraction);

// Numbers of any size are strings of digits, with no sign, space or prefix. The calls below throw Error for any
// other string, for 0, and for a number of more than max_digits decimal digits. Time is nearly linear in the digits.

inline constexpr std::size_t max_digits = 10'000'000;

/// How the digits of both arguments and results are written.
enum class Radix : std::uint8_t { decimal = 10, hexadecimal = 16 };

struct BigFraction {
    std::string numerator, denominator;

    friend bool operator==(const BigFraction&, const BigFraction&) = default;
};

[[nodiscard]] BigFraction big_fraction_at(std::string_view index, Radix radix = Radix::decimal);

[[nodiscard]] std::string big_index_of(std::string_view numerator, std::string_view denominator,
                                       Radix radix = Radix::decimal);

/// Calls `visit` for each decimal index from `first` to `last`, both included. Throws Error if `last` is the smaller.
void for_each_fraction(std::string_view first, std::string_view last,
                       const std::function<void(std::string_view index, const BigFraction& fraction)>& visit);

}  // namespace puri
