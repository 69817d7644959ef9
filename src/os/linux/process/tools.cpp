#include "os/tools.hpp"

#include <unistd.h>

#include <cstdlib>

namespace puri::os {

std::string_view system_name() {
    return "linux";
}

std::vector<std::filesystem::path> usual_tool_folders() {
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') return {};
    return {std::filesystem::path(home) / ".jdks/*/bin"};  // IntelliJ's
}

bool is_installed_tool(const std::filesystem::path& file) {
    return ::access(file.c_str(), X_OK) == 0 && !is_directory(file);
}

}  // namespace puri::os
