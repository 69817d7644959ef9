#include "os/scratch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "os/file.hpp"
#include "os/file_writing.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::os {

namespace fs = std::filesystem;

fs::path make_scratch_folder() {
    const fs::path parent = temporary_folder();
    std::string name = parent / "puri-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr)
        throw Failure(say::cannot_write(printable(parent.string()), system_reason(errno)));
    return fs::canonical(name);
}

void remove_scratch_folder(const fs::path& folder) {
    std::error_code error;
    fs::remove_all(folder, error);
    if (!error) return;
    // A child has made a folder that cannot be written or entered. Each is opened up before the walk goes into it.
    fs::permissions(folder, fs::perms::owner_all, error);
    for (fs::recursive_directory_iterator item(folder, error), end; item != end; item.increment(error)) {
        if (fs::is_directory(item->symlink_status(error))) fs::permissions(item->path(), fs::perms::owner_all, error);
    }
    fs::remove_all(folder, error);
}

void write_scratch_file(const fs::path& path, std::string_view text) {
    const auto require = [&](bool is_done) {
        if (!is_done) throw Failure(say::cannot_write(printable(path.string()), system_reason(errno)));
    };
    // Emptying it first would make some file systems write it to the disk when it is closed.
    const File file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    require(file.is_open());
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t size = ::write(file.descriptor(), rest.data(), rest.size());
        require(size >= 0);
        rest.remove_prefix(static_cast<std::size_t>(size));
    }
    require(::ftruncate(file.descriptor(), std::ssize(text)) == 0);
}

std::uint64_t size_so_far(const fs::path& path) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(path, absent);
    return absent ? 0 : size;
}

}  // namespace puri::os
