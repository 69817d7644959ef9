// From a problem's generators to the cases of a search.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "catalogue/cases/choosers.hpp"
#include "catalogue/rules/description.hpp"
#include "check/problem/case_source.hpp"
#include "check/problem/tally.hpp"
#include "check/search/budget.hpp"

namespace puri::catalogue {

/// One of a problem's generators: a shape, or else the problem's own generator or its rules.
struct Maker {
    const Description* problem;
    const Shape* shape = nullptr;

    /// The problem's shapes share every other turn.
    [[nodiscard]] static Maker for_turn(const Description& problem, std::size_t turn);

    /// Nothing if these choices lead to no legal input.
    [[nodiscard]] std::optional<List> make(Chooser& chooser) const;

    [[nodiscard]] check::Steering steering(const Recipe& recipe) const;
};

/// All that decides one input.
struct Order {
    Maker maker;
    Recipe recipe;

    /// Nothing if the input is not legal, or is beyond the judge.
    [[nodiscard]] std::optional<check::Case> make_alone() const;
};

/// Makes the cases of one search. It drops repeats, and holds back those that are beyond the judge.
class CaseMaker {
public:
    CaseMaker(const Description& its_problem, const check::Budget& its_budget)
        : problem(&its_problem), budget(its_budget), tally(budget.catalogue_cases, budget.small_work) {}

    /// Nothing if the input is not legal, is not new, or is held back.
    std::optional<check::Case> make(const Maker& maker, RecordingChooser& chooser, const Text& origin,
                                    std::optional<check::Steering> steering = {});
    std::optional<check::Case> make(const Order& order, const Text& origin);

    const Description* problem;
    check::Budget budget;
    check::Tally tally;
    std::multimap<double, check::Case> beyond_judge;  ///< By Marks::excess_cost.
    std::size_t most_beyond_judge = 200;
    std::uint64_t latest_work = 0;
    bool was_held_down = false;  ///< Whether more growth would have made some input larger.
};

}  // namespace puri::catalogue
