// Words for what goes wrong in a problem's own programs.
#pragma once

#include <string_view>

#include "check/run/outcome.hpp"

namespace puri::check {

/// Lines to end a message with, which show the start of the input.
[[nodiscard]] Text quoted_input(std::string_view input);

/// The outcome's sentence, and the runtime's own words below it.
[[nodiscard]] Text account_of(const Outcome& outcome);

/// Names the helper, and says what happened on which input.
[[nodiscard]] Text failure_of(const Text& helper, const Outcome& outcome, std::string_view input);

/// Blames where an input came from for not fitting the reference's function.
[[nodiscard]] Text misfit_of(const Text& origin, std::string_view reference, const Text& misfit);

}  // namespace puri::check
