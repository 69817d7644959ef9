// The oracle of a problem that is made of programs.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/problem/problem.hpp"

namespace puri::check {

struct Reference {
    std::string file;
    /// Builds it if nobody has yet. Throws a Failure that names it if that cannot be done.
    std::function<std::unique_ptr<Executor>()> start;
    /// The problem's own limit for its language, if the problem states one.
    std::optional<Seconds> time_limit;
};

/// The first reference that can be run gives the answers, and the later ones confirm a counterexample.
[[nodiscard]] std::shared_ptr<Oracle> oracle_of(std::vector<Reference> references, Form form, Comparison object);

}  // namespace puri::check
