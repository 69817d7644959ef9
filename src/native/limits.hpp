// The limits of a problem, and what they come to for one file.
#pragma once

#include <cstdint>
#include <string>

#include "check/run/executor.hpp"

namespace puri::check {

enum class LimitBasis : std::uint8_t {
    assumed,
    exact,          ///< Chosen by the user, or the same for every language.
    with_allowance  ///< Slower languages get more.
};

struct LimitTerms {
    Limits base{Seconds(10), 1024};
    LimitBasis time = LimitBasis::assumed, memory = LimitBasis::assumed;

    [[nodiscard]] bool has_any(LimitBasis basis) const { return time == basis || memory == basis; }
    [[nodiscard]] Limits for_file(const std::string& file) const;
};

}  // namespace puri::check
