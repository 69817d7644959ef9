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
struct Mending {
    std::string_view pattern, replacement;
    Phrase<1> hint;
    std::string_view unless;  ///< A source that has this is left alone.
};

struct Signs {
    std::vector<std::string_view> of_reading;  ///< Standard input.
    std::vector<Symptom> symptoms;
    std::vector<Mending> mendings;
};

/// These two languages also run in a browser, which has no toolchains.
[[nodiscard]] Signs javascript_signs();
[[nodiscard]] Signs python_signs();

}  // namespace puri::check
