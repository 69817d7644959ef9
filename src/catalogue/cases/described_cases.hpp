#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "catalogue/rules/description.hpp"
#include "check/problem/case_source.hpp"
#include "check/search/budget.hpp"

namespace puri::catalogue {

/// The cases of one search, all legal and no two alike: the simplest inputs in order, the examples, small inputs full
/// of coincidences, ever larger ones, the largest of each shape, and last those that are beyond the judge.
/// The description must outlive the source and its cases.
[[nodiscard]] std::unique_ptr<check::CaseSource> cases_of(const Description& problem, std::uint64_t seed,
                                                          const check::Budget& budget);

[[nodiscard]] std::string input_of(const Example& example);

/// The inputs of those that are legal.
[[nodiscard]] std::vector<std::string> examples_of(const Description& problem);

}  // namespace puri::catalogue
