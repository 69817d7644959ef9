// What a problem's marks say of one input that may be beyond the judge.
#pragma once

#include "catalogue/rules/description.hpp"
#include "check/problem/forgiveness.hpp"

namespace puri::catalogue {

struct Marks {
    check::Forgiveness forgiveness;
    double excess_cost = 0;  ///< How many times the most that the judge is known to ask. 0 if no mark is about cost.
};

/// The arguments must be legal.
[[nodiscard]] Marks marks_on(const Description& problem, const List& arguments);

}  // namespace puri::catalogue
