#pragma once

#include <memory>

#include "check/problem/assemble.hpp"

namespace puri::check {

/// Short files come as examples, and the rest with the largest cases. Before any case of the search is run, the
/// reference is held against the answers that are stored with the examples.
[[nodiscard]] std::unique_ptr<CaseSource> fixed_inputs_of(const ProblemParts& parts, const Problem& problem);

}  // namespace puri::check
