// Arithmetic on the sizes that a header claims, which may be any. A result that is too large stays too large.
#pragma once

#include <cstdint>
#include <limits>

namespace puri::masks {

inline constexpr std::uint64_t beyond_any_file = std::numeric_limits<std::uint64_t>::max();

constexpr std::uint64_t capped_sum(std::uint64_t a, std::uint64_t b) {
    return a > beyond_any_file - b ? beyond_any_file : a + b;
}

constexpr std::uint64_t capped_product(std::uint64_t a, std::uint64_t b) {
    return b != 0 && a > beyond_any_file / b ? beyond_any_file : a * b;
}

}  // namespace puri::masks
