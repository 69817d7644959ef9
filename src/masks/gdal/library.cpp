#include "masks/gdal/library.hpp"

#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

#include "masks/gdal/watched_files.hpp"
#include "text/display.hpp"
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

// GDAL has no switch for this: a VRT can name a URL, a database or a web service, each opened by another library.
void forbid_sockets() {
    thread_local bool forbidden = false;
    if (forbidden) return;
    std::array<sock_filter, 4> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_socket},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    forbidden =
        ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
    if (!forbidden) throw Failure(say::gdal_not_confined(system_reason(errno)));
}

void* load() {
#ifdef PURI_IS_STATIC
    return nullptr;
#else
    constexpr int flags = RTLD_LAZY | RTLD_LOCAL;
    const auto open_if_there = [](const std::string& name) {
        void* library = ::dlopen(name.c_str(), flags);
        if (library != nullptr) return library;
        const std::string_view why = ::dlerror();
        if (!why.starts_with(name + ':') || !why.ends_with(std::strerror(ENOENT)))
            throw Failure(say::gdal_not_loaded(printable(why)));
        return library;
    };
    if (const char* chosen = std::getenv("PURI_GDAL")) return *chosen != '\0' ? open_if_there(chosen) : nullptr;
    // Each release has a number of its own, and 3.0's is 26.
    for (int number = 60; number >= 26; --number) {
        if (void* library = open_if_there("libgdal.so." + std::to_string(number))) return library;
    }
    return nullptr;
#endif
}

}  // namespace

Text how_to_get_it() {
#ifdef PURI_IS_STATIC
    return say::portable_has_no_gdal();
#else
    return say::install_gdal();
#endif
}

Library::Symbol Library::symbol(const char* name) const {
    void* address = ::dlsym(library_, name);
    if (address == nullptr) throw Failure(say::gdal_too_old(name));
    return {address};
}

Library::Library(void* library) : library_(library) {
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
    static void* const handle = load();
    if (handle == nullptr) return nullptr;
    forbid_sockets();
    static const Library library(handle);
    return &library;
}

void Library::raise_cache_to(std::uint64_t bytes) const {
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
