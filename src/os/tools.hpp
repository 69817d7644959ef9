// Where compilers and runtimes are, and what they can count on.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace puri::os {

/// "linux", "macos" or "windows".
[[nodiscard]] std::string_view system_name();

/// What stands between the folders of PATH, or of Java's class path.
[[nodiscard]] char path_list_separator();

/// The names that the file of a tool may have here, given its name on Linux.
[[nodiscard]] std::vector<std::string> file_names_of(std::string_view tool);

/// Where installers put tools without adding them to the PATH. A name that ends in * stands for all that begin so.
[[nodiscard]] std::vector<std::filesystem::path> usual_tool_folders();

/// Whether the file can be started, and is no mere placeholder that offers to install the tool.
[[nodiscard]] bool is_installed_tool(const std::filesystem::path& file);

}  // namespace puri::os
