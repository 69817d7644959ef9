// The whole of one check, for the command and the playground alike: build the solution, search, and advise.
#pragma once

#include "check/problem/facts.hpp"
#include "check/problem/named_text.hpp"
#include "check/run/platform.hpp"
#include "check/search/search.hpp"

namespace puri::check {

/// Work beside a search that changes no verdict, but can explain one.
class Inspection {
public:
    virtual ~Inspection() = default;

    virtual void add_to(Report& report) = 0;
};

struct CheckOrder {
    LimitTerms limits;
    /// Its time limit and its clock are filled in for each solution.
    SearchOptions search;
    /// Follows the warning that time cut the search short, and says what the user can do about it here.
    Text advice_on_time;
};

/// Throws a Failure if the file or a tool is missing, a ProblemFault, and whatever the platform's executors throw.
[[nodiscard]] Report check_solution(const ReadyProblem& problem, const NamedText& solution, CheckOrder order,
                                    const Platform& platform);

}  // namespace puri::check
