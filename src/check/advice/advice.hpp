// Hints that need the source.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/advice/mistakes.hpp"

namespace puri::check {

struct Solution {
    const UsualMistakes* mistakes;
    std::string source;
    Calling calling;
};

/// Whether another source passes the input on which the solution failed.
using FixTest = std::function<bool(const std::string& source)>;

/// From a usual mistake whose fix passes, or else from the tool's words, or from a file that is plainly of the
/// other form. `passes` is null if the solution failed on no input.
[[nodiscard]] std::optional<Text> advise(const Solution& solution, const Outcome& failure, const FixTest& passes);

/// From 1, without its indentation, and fit for a terminal.
[[nodiscard]] std::string source_line(std::string_view source, int line);

}  // namespace puri::check
