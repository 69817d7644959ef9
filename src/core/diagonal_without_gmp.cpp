// Without GMP, the index must fit 64 bits.
#include <cmath>

#include <charconv>
#include <cstdint>
#include "core/diagonal_steps.hpp"
#include "core/without_gmp.hpp"

namespace puri::core {

DiagonalPlace place_on_diagonal(std::string_view index) {
    const auto digits = [](__uint128_t number) {
        std::string text;
        for (; text.empty() || number > 0; number /= 10)
            text.insert(text.begin(), static_cast<char>('0' + (number % 10)));
        return text;
    };
    std::uint64_t x = 0;
    if (std::from_chars(index.data(), index.data() + index.size(), x).ec != std::errc()) throw NeedsGmp();
    return place_on_diagonal_near<__uint128_t>(x, static_cast<__uint128_t>(std::sqrt(2 * static_cast<double>(x))),
                                               digits);
}

}  // namespace puri::core
