#pragma once

#include <string_view>

namespace puri {

/// The text of a file in assets/, by its path there. The files are built into the program.
[[nodiscard]] std::string_view asset(std::string_view name);

}  // namespace puri
