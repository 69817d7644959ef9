#include "os/desktop.hpp"

#include <cstdlib>

#include "os/posix/desktop_helpers.hpp"

namespace puri::os {

bool open_in_browser(const std::string& address) {
    const char* chosen = std::getenv("BROWSER");
    return (chosen != nullptr && start_detached(chosen, address)) || start_detached("xdg-open", address);
}

// A file manager gives a program no terminal, so there would be no way to end it.
bool was_double_clicked(std::string_view /*called_as*/) {
    return false;
}

// A desktop passes its language on in LANG, and has no other setting.
Language desktop_language() {
    return Language::english;
}

std::filesystem::path state_folder() {
    return users_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path cache_folder() {
    return users_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace puri::os
