#pragma once

#include "catalogue/rules/description.hpp"
#include "check/problem/facts.hpp"

namespace puri::catalogue {

[[nodiscard]] check::ProblemFacts facts_of(const Description& problem);

/// The description must outlive the problem.
[[nodiscard]] check::Problem problem_of(const Description& description);

}  // namespace puri::catalogue
