// The limits of a problem, and what they come to for one language.
#pragma once

#include <cstdint>

#include "check/run/platform.hpp"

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

    [[nodiscard]] Limits with(const Allowance& allowance) const {
        Limits limits = base;
        if (time == LimitBasis::with_allowance)
            limits.time = (allowance.time_factor * base.time) + allowance.extra_time;
        if (memory == LimitBasis::with_allowance)
            limits.memory_mb = (allowance.memory_factor * base.memory_mb) + allowance.extra_mb;
        return limits;
    }
};

}  // namespace puri::check
