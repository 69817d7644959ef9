// The problems that need no folder.
#pragma once

#include <string_view>

#include "check/problem/facts.hpp"

namespace puri::catalogue {

using check::Form;
using check::Phase;
using check::Seconds;

struct Entry {
    std::string_view name;  ///< By which the commands know it.
    check::ProblemFacts facts;
    check::Problem problem;

    [[nodiscard]] check::ReadyProblem ready() const {
        return {facts, [this] { return problem; }};
    }
};

[[nodiscard]] Entry tree_problem();
[[nodiscard]] Entry square_problem();
[[nodiscard]] Entry fraction_problem();

/// By its name, number or title, however that is spaced. Null if there is none.
[[nodiscard]] const Entry* find_entry(std::string_view name);

}  // namespace puri::catalogue
