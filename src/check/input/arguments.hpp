// The input of a function: one JSON value a line, one for each parameter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puri::check {

/// The same values with no spaces and no empty lines, which is all that the drivers read. Throws a Failure that gives
/// the line and the cause if one is not a 64-bit integer, a double, a boolean, a string or a list of these.
[[nodiscard]] std::string compact_arguments(std::string_view text);

/// Splits JSON into brackets, commas, string literals and other words. Any text can be split; white space is dropped.
[[nodiscard]] std::string_view next_json_token(std::string_view& rest);

/// Without their line ends. A final line end begins no further line.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace puri::check
