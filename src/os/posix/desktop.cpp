#include "os/desktop.hpp"

#include <cstdlib>

namespace puri::os {
namespace {

std::filesystem::path users_folder(const char* variable, const char* below_home) {
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && *chosen == '/') return std::filesystem::path(chosen) / "puri";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr && *home != '\0' ? home : "/nonexistent") / below_home / "puri";
}

}  // namespace

std::filesystem::path state_folder() {
    return users_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path cache_folder() {
    return users_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace puri::os
