#pragma once

#include "check/run/outcome.hpp"

namespace puri::check {

/// The failures that do not count on an input, because solutions that the judge accepts fail there in the same way.
struct Forgiveness {
    bool cost = false;  ///< Too much time, memory, output or stack.
    bool wrong_answer = false;
    bool error = false;

    [[nodiscard]] bool is_any() const { return cost || wrong_answer || error; }

    [[nodiscard]] bool covers(const Outcome& outcome) const {
        switch (outcome.verdict) {
            case Verdict::wrong_answer: return wrong_answer;
            case Verdict::runtime_error: return outcome.crash.deep ? cost : error;
            case Verdict::time_limit:
            case Verdict::memory_limit:
            case Verdict::output_limit: return cost;
            default: return false;
        }
    }
};

}  // namespace puri::check
