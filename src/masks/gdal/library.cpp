#include "masks/gdal/library.hpp"

#include <mutex>
#include <utility>

#include "masks/gdal/watched_files.hpp"
#include "text/phrases/images.hpp"

namespace puri::masks::gdal {
namespace {

thread_local Complaints complaints;

void on_message(int level, int /*code*/, const char* message) {
    constexpr int warning_level = 2;
    if (level < warning_level) return;
    std::optional<std::string>& first = level == warning_level ? complaints.warning : complaints.error;
    if (!first) first = message;
}

}  // namespace

Library::Symbol Library::symbol(const char* name) {
    void* address = address_of(name);
    if (address == nullptr) throw Failure(say::gdal_too_old(name));
    return {address};
}

Library::Library() {
    void* (*set_handler)(decltype(&on_message)) = symbol("CPLSetErrorHandler");
    void (*configure)(const char*, const char*) = symbol("CPLSetConfigOption");
    void (*register_drivers)() = symbol("GDALAllRegister");
    set_handler(on_message);
    // Whatever the environment says: find side-cars, run no code from a file, write nothing, and make up no pixels.
    for (const auto& [name, value] : {std::pair{"GDAL_PAM_ENABLED", "YES"},
                                      {"GDAL_DISABLE_READDIR_ON_OPEN", "NO"},
                                      {"GDAL_VRT_ENABLE_PYTHON", "NO"},
                                      {"CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO"},
                                      {"GDAL_ERROR_ON_LIBJPEG_WARNING", "YES"},
                                      {"GTIFF_IGNORE_READ_ERRORS", "NO"},
                                      {"GDAL_ONE_BIG_READ", "NO"},
                                      {"GDAL_HTTP_MAX_RETRY", "0"}}) {
        configure(name, value);
    }
    register_drivers();
    install_watched_files(*this);
}

const Library* Library::get() {
    if (loaded_library() == nullptr) return nullptr;
    static const Library library;
    return &library;
}

void Library::raise_cache_to(std::uint64_t bytes) {
    static std::mutex mutex;
    static std::uint64_t size = 0;
    const std::scoped_lock lock(mutex);
    void (*set_cache_size)(std::int64_t) = symbol("GDALSetCacheMax64");
    if (bytes > size) set_cache_size(static_cast<std::int64_t>(size = bytes));
}

Complaints take_complaints() {
    return std::exchange(complaints, {});
}

}  // namespace puri::masks::gdal
