// What a language's sources and messages show of the usual mistakes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/run/executor.hpp"
#include "text/phrase.hpp"

namespace puri::check {

/// Words of a compiler or a runtime that point to one mistake.
struct Symptom {
    std::string_view words;
    Phrase<0> hint;
    std::optional<Form> only_in;
};

/// A regular expression that finds a usual mistake on a line, and its replacement. It is used only to test a hint.
struct Fix {
    std::string_view pattern, replacement;
    Phrase<1> hint;
    std::string_view unless;  ///< A source that has this is left alone.
};

struct UsualMistakes {
    std::vector<std::string_view> input_calls;  ///< A source that has one of these reads standard input.
    std::vector<Symptom> symptoms;
    std::vector<Fix> fixes;
    Text when_slow;  ///< A hint for a program that is too slow. May be empty.
};

}  // namespace puri::check
