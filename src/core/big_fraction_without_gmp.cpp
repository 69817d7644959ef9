// The calls for numbers of any size, as far as 64 bits go.
#include <array>
#include <charconv>
#include <puri/error.hpp>
#include <puri/fraction.hpp>

#include "core/without_gmp.hpp"

namespace puri {
namespace {

std::string written(std::uint64_t number, Radix radix) {
    std::array<char, 20> digits{};
    char* const start = digits.data();
    return {start, std::to_chars(start, start + digits.size(), number, static_cast<int>(radix)).ptr};
}

std::uint64_t parse_positive(std::string_view digits, Radix radix) {
    std::uint64_t number = 0;
    const auto [stop, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, static_cast<int>(radix));
    if (digits.empty() || stop != digits.data() + digits.size())
        throw Error("a number must be written in digits alone");
    if (error != std::errc()) throw core::NeedsGmp();
    if (number == 0) throw Error("a number must be 1 or more");
    return number;
}

BigFraction written(Fraction fraction, Radix radix) {
    return {written(fraction.numerator, radix), written(fraction.denominator, radix)};
}

}  // namespace

BigFraction big_fraction_at(std::string_view index, Radix radix) {
    return written(fraction_at(parse_positive(index, radix)), radix);
}

std::string big_index_of(std::string_view numerator, std::string_view denominator, Radix radix) {
    const Fraction fraction{parse_positive(numerator, radix), parse_positive(denominator, radix)};
    try {
        return written(index_of(fraction), radix);
    } catch (const Error&) {
        throw core::NeedsGmp();
    }
}

void for_each_fraction(std::string_view first, std::string_view last,
                       const std::function<void(std::string_view index, const BigFraction& fraction)>& visit) {
    const std::uint64_t start = parse_positive(first, Radix::decimal);
    const std::uint64_t end = parse_positive(last, Radix::decimal);
    if (end < start) throw Error("the range ends before it starts");
    for (std::uint64_t step = 0; step <= end - start; ++step)
        visit(written(start + step, Radix::decimal), written(fraction_at(start + step), Radix::decimal));
}

}  // namespace puri
