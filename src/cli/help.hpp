#pragma once

#include <cstddef>
#include <string>

#include "cli/command.hpp"

namespace puri::cli {

[[nodiscard]] std::string general_help(const Screen& screen);
[[nodiscard]] std::string help_for(const Command& command, const Screen& screen);

}  // namespace puri::cli
