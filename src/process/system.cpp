#include "process/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <sstream>

#include "io/file.hpp"
#include "io/output.hpp"
#include "process/interrupt.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::process {

namespace fs = std::filesystem;

long checked(long result, std::string_view call) {
    if (result == -1) throw Failure(say::call_failed(call, system_reason(errno)));
    return result;
}

std::optional<fs::path> find_program(std::string_view name) {
    if (name.find('/') != std::string_view::npos)
        return ::access(std::string(name).c_str(), X_OK) == 0 ? std::optional(fs::absolute(name)) : std::nullopt;
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path candidate = fs::path(folder) / name;
        if (::access(candidate.c_str(), X_OK) == 0 && !fs::is_directory(candidate)) return fs::absolute(candidate);
    }
    return std::nullopt;
}

io::Source open_interruptibly(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) throw Failure(say::cannot_read(printable(path), system_reason(errno)));
    io::Source source(printable(path), io::File(descriptor));
    source.before_reading([descriptor] {
        constexpr int wait_ms = 20;
        for (pollfd watched{descriptor, POLLIN, 0}; ::poll(&watched, 1, wait_ms) <= 0;) throw_if_interrupted();
    });
    return source;
}

void write_scratch_file(const fs::path& path, std::string_view text) {
    // Emptying it first would make some file systems write it to the disk when it is closed.
    const io::File file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    const Text name = printable(path.string());
    if (!file.is_open()) throw Failure(say::cannot_write(name, system_reason(errno)));
    io::write_all(file.descriptor(), text, name);
    checked(::ftruncate(file.descriptor(), static_cast<off_t>(text.size())), "ftruncate");
}

ScratchFolder::ScratchFolder() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = parent / "puri-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr)
        throw Failure(say::cannot_write(printable(parent.string()), system_reason(errno)));
    path_ = fs::canonical(name);
}

ScratchFolder::~ScratchFolder() {
    std::error_code error;
    fs::remove_all(path_, error);
    if (!error) return;
    // A child has made a folder that cannot be written or entered. Each is opened up before the walk goes into it.
    fs::permissions(path_, fs::perms::owner_all, error);
    for (fs::recursive_directory_iterator item(path_, error), end; item != end; item.increment(error)) {
        if (fs::is_directory(item->symlink_status(error))) fs::permissions(item->path(), fs::perms::owner_all, error);
    }
    fs::remove_all(path_, error);
}

}  // namespace puri::process
