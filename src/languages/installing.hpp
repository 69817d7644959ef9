#pragma once

#include <string_view>

#include "text/text.hpp"

namespace puri::languages {

/// Says that a tool was not found, and how to get it on this system. `package` is the name of Debian's.
[[nodiscard]] Text how_to_install(std::string_view tool, std::string_view package);

}  // namespace puri::languages
