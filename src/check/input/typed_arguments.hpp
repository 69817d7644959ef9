#pragma once

#include <string>
#include <string_view>

namespace puri::check {

/// Turns a function's arguments as people type or paste them into one JSON value a line. They may have commas between
/// them, as in `5, [2, 4]`, and may be written as in Python, Java or C++. Throws a Failure that gives the line and the
/// cause.
[[nodiscard]] std::string one_value_a_line(std::string_view text);

}  // namespace puri::check
