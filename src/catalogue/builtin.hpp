// The three problems that need no folder.
#pragma once

#include <span>
#include <string_view>

#include "check/problem/problem.hpp"

namespace puri::check {

struct BuiltinProblem {
    std::string_view name;
    std::string_view number, title;  ///< On its judge.
    Limits limits;
    bool limits_published;
    Problem problem;
};

[[nodiscard]] BuiltinProblem tree_problem();
[[nodiscard]] BuiltinProblem square_problem();
[[nodiscard]] BuiltinProblem fraction_problem();

/// By its name, number or title, however that is spaced. Null if there is none.
[[nodiscard]] const BuiltinProblem* find_builtin(std::string_view name);

}  // namespace puri::check
