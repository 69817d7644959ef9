// Loops that do nothing but touch memory, on the same vector target as puri. No solver can be much faster.
#pragma once

#include <cstdint>
#include <puri/fraction.hpp>
#include <span>

namespace puri::benchmark {

[[nodiscard]] std::uint64_t sum_bytes(std::span<const std::uint8_t> bytes);

/// Writes each index as both parts of its fraction.
void move_bytes(std::span<const std::uint64_t> indices, std::span<Fraction> out);

}  // namespace puri::benchmark
