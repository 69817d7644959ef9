#pragma once

#include <cstddef>
#include <string>

#include "cli/command.hpp"

namespace puri::cli {

[[nodiscard]] std::string general_help(Language language, std::size_t width);
[[nodiscard]] std::string help_for(const Command& command, Language language, std::size_t width);

}  // namespace puri::cli
