// A problem that needs no folder, and the three that the library solves.
#pragma once

#include <string>
#include <string_view>

#include "check/problem/facts.hpp"

namespace puri::catalogue {

using check::Form;
using check::Phase;
using check::Seconds;

struct Description;

struct Entry {
    std::string name;  ///< By which the commands know it.
    check::ProblemFacts facts;
    check::Problem problem;
    std::function<std::vector<std::string>()> examples;  ///< The statement's legal inputs.
    int level = 0;                                       ///< On Programmers.
    const Description* description = nullptr;            ///< Null for tree, square and fraction.

    [[nodiscard]] check::ReadyProblem ready() const {
        return {facts, [this] { return problem; }};
    }
};

[[nodiscard]] Entry tree_problem();
[[nodiscard]] Entry square_problem();
[[nodiscard]] Entry fraction_problem();

/// With no spaces and no capitals, which is how names are compared.
[[nodiscard]] std::string folded(std::string_view name);

/// One of those three, by its name, number or title. Null if it is none of them.
[[nodiscard]] const Entry* find_entry(std::string_view name);

}  // namespace puri::catalogue
