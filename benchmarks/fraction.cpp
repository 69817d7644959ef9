#include <puri/fraction.hpp>
#include <random>

#include "compare.hpp"
#include "memory_speed.hpp"

namespace puri::benchmark {

void benchmark_fraction() {
    std::mt19937_64 random(1193);
    std::vector<std::uint64_t> indices(10'000'000);
    for (std::uint64_t& index : indices) index = std::max<std::uint64_t>(random(), 1);
    std::vector<Fraction> out(indices.size());
    const auto timed = [&](auto fill) {
        return [&, fill] {
            fill(indices, out);
            return std::to_string(out.back().numerator) + "/" + std::to_string(out.back().denominator);
        };
    };
    compare("fraction, ten million 64-bit positions", timed(fractions_at),
            {{"moving the same bytes", timed(move_bytes), at_most(1.5)}});
}

}  // namespace puri::benchmark
