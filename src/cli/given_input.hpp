// An INPUT argument of `check` or `solve`: a file, standard input, or the values themselves.
#pragma once

#include <string>

#include "check/problem/facts.hpp"
#include "cli/console.hpp"

namespace puri::cli {

struct GivenInput {
    Text name;
    std::string bytes;
};

[[nodiscard]] GivenInput read_given_input(const std::string& argument, const check::ProblemFacts& problem,
                                          Console& console);

}  // namespace puri::cli
