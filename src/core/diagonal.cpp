#include "core/diagonal.hpp"

#include <gmpxx.h>

namespace puri::core {

DiagonalPlace place_on_diagonal(std::string_view index) {
    const mpz_class x(std::string(index), 10);
    // Adding up from the first diagonal would take √x steps, so it starts a little short of the goal.
    mpz_class diagonal = sqrt(2 * x) - 1;
    mpz_class end = diagonal * (diagonal + 1) / 2;
    while (end < x) end += ++diagonal;

    const mpz_class back = end - x;
    const bool even = diagonal % 2 == 0;
    const mpz_class numerator = even ? mpz_class(diagonal - back) : mpz_class(1 + back);
    const auto digits = [](const mpz_class& number) { return number.get_str(); };
    return {digits(diagonal),     digits(diagonal - 1), digits(end - diagonal),           digits(end), digits(back),
            digits(diagonal + 1), digits(numerator),    digits(diagonal + 1 - numerator), even};
}

}  // namespace puri::core
