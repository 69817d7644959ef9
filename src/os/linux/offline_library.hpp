// Shared libraries that are loaded when needed, and kept off the network. Only Linux has this.
#pragma once

#include <string>

namespace puri::os {

struct LoadedLibrary {
    void* handle = nullptr;
    std::string trouble;  ///< Why a library that is there could not be loaded.
};

[[nodiscard]] LoadedLibrary load_library(const std::string& name);

/// Null if the library lacks it.
[[nodiscard]] void* symbol_in(void* library, const char* name);

/// From now on, neither this thread nor any that it starts can open a socket. If that fails, errno says why.
[[nodiscard]] bool forbid_sockets();

}  // namespace puri::os
