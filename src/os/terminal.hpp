// The standard streams, and the terminal that may be behind them.
#pragma once

#include <cstddef>
#include <optional>

namespace puri::os {

/// Call it first in main(). From then on the standard streams keep the promises of file.hpp.
void prepare_standard_streams();

[[nodiscard]] bool is_terminal(int descriptor);

/// Whether it is a terminal that obeys the escape sequences for colour and for moving the cursor.
[[nodiscard]] bool obeys_escapes(int descriptor);

/// In columns.
[[nodiscard]] std::optional<std::size_t> terminal_width(int descriptor);

}  // namespace puri::os
