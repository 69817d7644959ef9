#include "masks/gdal/watched_files.hpp"

#include <memory>
#include <utility>

namespace puri::masks::gdal {

// The start of VSIFilesystemPluginCallbacksStruct. GDAL allocates it, since later releases add to its end.
struct FileSystemCallbacks {
    void* context;
    int (*stat)(void* context, const char* path, void* status, int flags);
    void *unlink, *rename, *mkdir, *rmdir;
    char** (*read_dir)(void* context, const char* path, int limit);
    void* (*open)(void* context, const char* path, const char* access);
    std::uint64_t (*tell)(void* file);
    int (*seek)(void* file, std::uint64_t offset, int whence);
    std::size_t (*read)(void* file, void* out, std::size_t size, std::size_t count);
    void *read_multi_range, *get_range_status;
    int (*eof)(void* file);
    void *write, *flush, *truncate;
    int (*close)(void* file);
};

namespace {

constexpr const char* watched_prefix = "/vsiwatched/";

thread_local std::optional<std::string> file_read_past_end;

struct WatchedFile {
    const Library* gdal;
    Handle handle;
    std::string path;
};

const Library& as_library(void* context) {
    return *static_cast<const Library*>(context);
}

WatchedFile& as_watched(void* file) {
    return *static_cast<WatchedFile*>(file);
}

void* open_watched(void* context, const char* path, const char* /*access*/) {
    const Library& gdal = as_library(context);
    Handle handle = gdal.open_file(path, "rb");
    return handle != nullptr ? new WatchedFile{&gdal, handle, path} : nullptr;
}

std::size_t read_watched(void* opened, void* out, std::size_t size, std::size_t count) {
    const WatchedFile& file = as_watched(opened);
    const std::size_t got = file.gdal->read_file(out, size, count, file.handle);
    if (size > 0 && got < count && !file_read_past_end) file_read_past_end = file.path;
    return got;
}

int close_watched(void* opened) {
    const std::unique_ptr<WatchedFile> file(&as_watched(opened));
    return file->gdal->close_file(file->handle);
}

}  // namespace

void install_watched_files(Library& library) {
    static FileSystemCallbacks* const callbacks = library.new_file_system();
    callbacks->context = &library;
    callbacks->stat = [](void* context, const char* path, void* status, int flags) {
        return as_library(context).stat_file(path, status, flags);
    };
    callbacks->read_dir = [](void* context, const char* path, int limit) {
        return as_library(context).list_folder(path, limit);
    };
    callbacks->open = open_watched;
    callbacks->tell = [](void* file) { return as_watched(file).gdal->tell_file(as_watched(file).handle); };
    callbacks->seek = [](void* file, std::uint64_t offset, int whence) {
        return as_watched(file).gdal->seek_file(as_watched(file).handle, offset, whence);
    };
    callbacks->read = read_watched;
    callbacks->eof = [](void* file) { return as_watched(file).gdal->file_has_ended(as_watched(file).handle); };
    callbacks->close = close_watched;
    library.install_file_system(watched_prefix, callbacks);
}

std::string watched(const std::string& path) {
    return watched_prefix + path;
}

std::optional<std::string> take_file_read_past_end() {
    return std::exchange(file_read_past_end, std::nullopt);
}

}  // namespace puri::masks::gdal
