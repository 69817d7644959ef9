#pragma once

#include <map>
#include <string_view>

namespace puri {

/// The texts of files that are built into the program, each under its name and that of its folder.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

/// The files of assets/, and the drivers. The build writes the definition.
[[nodiscard]] const EmbeddedFiles& all_assets();

[[nodiscard]] inline std::string_view asset(std::string_view name) {
    return all_assets().at(name);
}

}  // namespace puri
