// From what a file holds or a generator prints to an input.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "check/run/executor.hpp"

namespace puri::check {

/// With no byte-order mark or carriage returns, and a final line end. Throws a ProblemFault if it is not text.
[[nodiscard]] std::string plain_text(const Text& name, std::string_view bytes);

/// Takes a generator's outcome. Throws a ProblemFault that names it if it failed, or printed no input.
[[nodiscard]] std::string printed_input(const Text& name, const Outcome& outcome, Form form);

/// Throws a ProblemFault that names the file if the input is not legal. `broken_rule` may be null.
[[nodiscard]] std::string read_stored_input(const Text& name, std::string_view bytes, Form form,
                                            const std::function<std::optional<Text>(std::string_view)>& broken_rule);

}  // namespace puri::check
