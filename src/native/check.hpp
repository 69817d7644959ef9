// Puts a problem, a language and the search together, on this machine.
#pragma once

#include <optional>
#include <string>

#include "catalogue/builtin.hpp"
#include "check/search/search.hpp"
#include "native/helpers.hpp"
#include "native/limits.hpp"

namespace puri::check {

/// A problem before anything is built. It is either built in, or made of files.
struct ProblemChoice {
    const BuiltinProblem* builtin = nullptr;
    ProblemFiles files;

    [[nodiscard]] std::string_view lesson() const { return builtin != nullptr ? builtin->name : ""; }
    [[nodiscard]] Calling calling() const;
    [[nodiscard]] LimitTerms limits() const;
    [[nodiscard]] ReadyProblem make_ready(process::Cache& cache, std::size_t threads) const;
};

/// A built-in problem, or else a folder, or else a folder of that name under the roots. Throws a Failure.
[[nodiscard]] ProblemChoice choose_problem(const std::string& name, const std::vector<std::filesystem::path>& roots);

struct CheckOrder {
    Calling calling;
    LimitTerms limits;
    /// The time limit and the clock are filled in for each file.
    SearchOptions search;
    bool has_spare_thread = false;
};

/// Throws a Failure if the file or a tool is missing, a ProblemFault, and process::Interrupted.
[[nodiscard]] Report check_solution(const ReadyProblem& problem, const std::string& file, CheckOrder order,
                                    process::Cache& cache);

}  // namespace puri::check
