// Words for what goes wrong in a problem's own programs.
#pragma once

#include <string_view>

#include "check/run/outcome.hpp"

namespace puri::check {

/// Lines to end a message with, which show the start of the input.
[[nodiscard]] Text quoted_input(std::string_view input);

/// The outcome's sentence, and the runtime's own words below it.
[[nodiscard]] Text account_of(const Outcome& outcome);

}  // namespace puri::check
