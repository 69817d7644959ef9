#include "masks/gdal/loader.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

#include "os/linux/offline_library.hpp"
#include "text/display.hpp"
#include "text/phrases/images.hpp"

namespace puri::masks::gdal {
namespace {

void* load_if_there(const std::string& name) {
    const auto [handle, trouble] = os::load_library(name);
    if (!trouble.empty()) throw Failure(say::gdal_not_loaded(printable(trouble)));
    return handle;
}

void* load() {
    if (const char* chosen = std::getenv("PURI_GDAL")) return *chosen != '\0' ? load_if_there(chosen) : nullptr;
    // Each release has a number of its own, and 3.0's is 26.
    for (int number = 60; number >= 26; --number) {
        if (void* library = load_if_there("libgdal.so." + std::to_string(number))) return library;
    }
    return nullptr;
}

}  // namespace

void* loaded_library() {
    static void* const handle = load();
    if (handle == nullptr) return nullptr;
    // GDAL has no switch for this: a VRT can name a URL, a database or a web service, each opened by another library.
    static thread_local bool is_offline = false;
    is_offline = is_offline || os::forbid_sockets();
    if (!is_offline) throw Failure(say::gdal_not_confined(system_reason(errno)));
    return handle;
}

void* address_of(const char* symbol) {
    return os::symbol_in(loaded_library(), symbol);
}

Text how_to_get_it() {
    return say::install_gdal();
}

}  // namespace puri::masks::gdal
