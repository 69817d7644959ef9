// Builds a problem's own programs.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "check/problem/problem.hpp"
#include "io/source.hpp"
#include "native/folders/problem_files.hpp"
#include "native/process/cache.hpp"

namespace puri::check {

/// A problem that is ready for any number of searches, on any threads.
struct ReadyProblem {
    std::function<Problem()> for_one_search;
    std::optional<std::string> reference;  ///< The file that was chosen.
    std::vector<Text> warnings;
};

/// Throws a Failure that names a file which cannot be built.
[[nodiscard]] ReadyProblem build_helpers(const ProblemFiles& files, process::Cache& cache, std::size_t threads);

/// Throws a Failure if it is larger than any input may be.
[[nodiscard]] std::string read_whole_input(io::Source& source);

[[nodiscard]] Calling calling_of(const Metadata& metadata);

}  // namespace puri::check
