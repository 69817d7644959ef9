// A problem that is made of files: a folder, loose files, or the editors of the playground.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/problem/facts.hpp"
#include "check/problem/named_text.hpp"
#include "check/run/platform.hpp"

namespace puri::check {

/// What a folder's metadata.yaml says.
struct Metadata {
    std::string title;
    std::optional<Seconds> time_limit;
    std::optional<std::uint64_t> memory_limit_mb;
    std::optional<std::string> function;
    std::optional<double> tolerance;
    bool takes_no_input = false;
    bool has_several_answers = false;
    std::vector<Text> warnings;
};

struct FixedFile {
    NamedText input;
    bool is_program = false;  ///< It prints the input.
    std::optional<NamedText> answer;
};

struct ProblemFiles {
    std::vector<NamedText> references;  ///< The first that can be run gives the answers.
    std::vector<NamedText> generators;
    std::vector<FixedFile> fixed_inputs;
    std::optional<NamedText> validator, checker;
    Metadata metadata;
    bool are_loose = false;  ///< They were given one by one, and are not a folder.
    std::vector<Text> warnings;

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] ProblemFacts facts() const;
};

/// Builds the problem's programs. The platform must outlive the result. Throws a Failure that names a file which cannot
/// be built.
[[nodiscard]] ReadyProblem build_problem(const ProblemFiles& files, const Platform& platform);

}  // namespace puri::check
