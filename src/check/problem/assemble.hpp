// Makes a problem of ordinary programs, however they are run.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/problem/helper.hpp"
#include "check/problem/named_text.hpp"
#include "check/problem/problem.hpp"
#include "check/problem/references.hpp"

namespace puri::check {

struct Generator {
    Helper helper;
    bool can_be_steered = false;  ///< As in Program.
};

/// An input that is the same every time: a file, or what a program prints.
struct FixedInput {
    std::optional<NamedText> file;
    std::optional<Helper> program;
    std::optional<NamedText> answer;
};

struct ProblemParts {
    Form form = Form::program;
    std::vector<Reference> references;
    std::vector<Generator> generators;
    std::vector<FixedInput> fixed_inputs;
    std::optional<Helper> validator, checker;
    std::optional<double> tolerance;
    bool takes_no_input = false;
    ConstantAnswer constant_answer = ConstantAnswer::is_accepted;
};

[[nodiscard]] Problem assemble_problem(ProblemParts parts);

}  // namespace puri::check
