// Makes a problem of ordinary programs, however they are run.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/problem/helper.hpp"
#include "check/problem/problem.hpp"

namespace puri::check {

struct Generator {
    Helper helper;
    bool can_be_steered = false;  ///< It takes the requests of steered_generator.hpp, instead of a seed.
};

struct StoredFile {
    Text name;
    std::size_t bytes = 0;
    std::function<std::string()> read;
};

/// An input that is the same every time: a file, or what a program prints.
struct FixedInput {
    std::optional<StoredFile> file;
    std::optional<Helper> program;
    std::optional<StoredFile> answer;
};

struct ProblemParts {
    Form form = Form::program;
    Helper reference;
    /// The problem's own limit for the reference's language, if it states one.
    std::optional<Seconds> reference_limit;
    std::vector<Generator> generators;
    std::vector<FixedInput> fixed_inputs;
    std::optional<Helper> validator, checker;
    std::optional<double> tolerance;
    bool takes_no_input = false;
};

[[nodiscard]] Problem assemble_problem(ProblemParts parts);

}  // namespace puri::check
