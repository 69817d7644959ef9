// The teaching method for fractions, with every number on the way kept, for a walk-through to show.
#pragma once

#include <string>
#include <string_view>

namespace puri::core {

/// All in decimal digits.
struct DiagonalPlace {
    std::string diagonal, previous_diagonal, previous_end, end;
    std::string back;  ///< How far the index is from the diagonal's end.
    std::string sum, numerator, denominator;
    bool even;
};

/// `index` must be a positive number in plain digits.
[[nodiscard]] DiagonalPlace place_on_diagonal(std::string_view index);

}  // namespace puri::core
