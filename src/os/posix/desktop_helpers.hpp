// What the desktops of Linux and macOS have in common.
#pragma once

#include <filesystem>
#include <string>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header

namespace puri::os {

/// Starts a program of the PATH with one argument, and lets it outlive puri. False if it could not be started.
bool start_detached(std::string program, std::string argument);

/// The folder "puri" in the one that this variable names, or else in the one below the user's home.
[[nodiscard]] std::filesystem::path users_folder(const char* variable, const char* below_home);

}  // namespace puri::os
