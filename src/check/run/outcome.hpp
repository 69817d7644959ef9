#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace puri::check {

using Seconds = std::chrono::duration<double>;

enum class Verdict : std::uint8_t {
    pass,
    wrong_answer,
    runtime_error,
    time_limit,
    memory_limit,
    output_limit,
    compile_error,
    no_solution,
    not_run  ///< Its language is not one that puri runs.
};

constexpr std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 9> names{"pass",          "wrong_answer", "runtime_error",
                                                    "time_limit",    "memory_limit", "output_limit",
                                                    "compile_error", "no_solution",  "not_run"};
    return names.at(static_cast<std::size_t>(verdict));
}

/// Whether the solution never got as far as an input.
constexpr bool is_unrunnable(Verdict verdict) {
    return verdict >= Verdict::compile_error;
}

/// What tells one crash from another.
struct Crash {
    std::string kind;   ///< The exception's type, the signal or the exit status.
    int line = 0;       ///< In the user's file. 0 if it is not known.
    bool deep = false;  ///< The stack ran out, which can happen on any line of the recursion.

    [[nodiscard]] bool is_like(const Crash& other) const {
        return kind == other.kind && deep == other.deep && (deep || line == other.line);
    }
};

/// What came of building a program, or of running it once.
struct Outcome {
    Verdict verdict = Verdict::pass;
    Text message;         ///< What happened, in a sentence.
    std::string details;  ///< The compiler's or the runtime's own words.
    std::string answer;
    Seconds time{};
    Crash crash;
    int exit_status = 0;  ///< Of a program, as a shell would give it.
    /// False if earlier cases may have left something behind in the process.
    bool fresh_state = true;
    bool true_equals_one = false;  ///< In the language that gave the answer.
    /// Set if the function's signature does not fit the input. JavaScript makes the call all the same.
    Text misfit;
    Text cause;                  ///< Of a crash, in plain words, if they are known.
    std::string printed;         ///< Its own prints, apart from the answer. Of many, only the first and the last.
    std::string note;            ///< What a study of the solution saw.
    std::vector<Text> warnings;  ///< What this machine kept puri from seeing.
};

}  // namespace puri::check
