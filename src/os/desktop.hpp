// The user's own programs and folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "text/text.hpp"

namespace puri::os {

/// Shows an address in the user's browser, without waiting for it. False if no browser could be started.
bool open_in_browser(const std::string& address);

/// Whether a puri that has no arguments was started by a double-click, and not from a terminal or by another program.
/// `called_as` is main()'s first word.
[[nodiscard]] bool was_double_clicked(std::string_view called_as);

/// The language that the user has chosen in the system's settings.
[[nodiscard]] Language desktop_language();

/// Where puri keeps what only this user may read. It may not exist yet.
[[nodiscard]] std::filesystem::path state_folder();

/// Where puri keeps what it can make again. It may not exist yet.
[[nodiscard]] std::filesystem::path cache_folder();

}  // namespace puri::os
