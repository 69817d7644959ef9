#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <random>

#include "io/file.hpp"
#include "io/output.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::io {
namespace {

namespace fs = std::filesystem;

void require_written(bool done, const std::string& path) {
    if (!done) throw Failure(say::cannot_write(printable(path), system_reason(errno)));
}

bool is_descriptor_link(const fs::path& path) {
    std::error_code absent;
    return fs::equivalent(path.parent_path(), "/proc/self/fd", absent);
}

// Through any link, even one that dangles, so that the link stays and its target is replaced.
fs::path resolved(const std::string& path) {
    constexpr int max_links = 40;
    try {
        fs::path target = fs::absolute(path);
        for (int links = 0; fs::is_symlink(target) && !is_descriptor_link(target); ++links) {
            if (links == max_links) throw Failure(say::cannot_write(printable(path), system_reason(ELOOP)));
            target = target.parent_path() / fs::read_symlink(target);
        }
        return fs::weakly_canonical(target.parent_path()) / target.filename();
    } catch (const fs::filesystem_error& error) {
        throw Failure(say::cannot_write(printable(path), system_reason(error.code().value())));
    }
}

// A file that the shell has opened for us, as in `--save /dev/stdout >> log`, goes on from where it is.
std::optional<int> descriptor_open_on(const std::string& path) {
    if (const fs::path target = resolved(path); is_descriptor_link(target)) {
        if (const auto number = parse_digits(target.filename().native())) return static_cast<int>(*number);
    }
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        std::error_code absent;
        if (fs::equivalent(path, "/proc/self/fd/" + std::to_string(descriptor), absent)) return descriptor;
    }
    return std::nullopt;
}

bool is_special(const std::string& path) {
    std::error_code absent;
    return fs::is_other(path, absent);
}

// With the room taken first, a full disk is found before anything is lost.
void overwrite(const File& file, const std::string& path, std::string_view bytes) {
    errno = bytes.empty() ? 0 : ::posix_fallocate(file.descriptor(), 0, std::ssize(bytes));
    require_written(errno == 0, path);
    write_all(file.descriptor(), bytes, printable(path));
    require_written(::ftruncate(file.descriptor(), std::ssize(bytes)) == 0 && ::fsync(file.descriptor()) == 0, path);
}

// False if the new file could not be all that the old one is: it has other names, or an owner that we cannot give.
bool take_over_from(const File& existing, const File& draft) {
    struct stat before{};
    if (::fstat(existing.descriptor(), &before) != 0 || before.st_nlink > 1) return false;
    if (::fchown(draft.descriptor(), before.st_uid, before.st_gid) != 0) return false;
    ::fchmod(draft.descriptor(), before.st_mode);  // some file systems have no modes, so it may fail
    return true;
}

// Removes itself, unless it has been renamed.
struct Draft {
    fs::path path;
    File file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};

    ~Draft() {
        if (file.is_open()) ::unlink(path.c_str());
    }
};

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = descriptor_open_on(path)) {
        write_all(*descriptor, bytes, printable(path));
        return;
    }
    // Opening what is there, without emptying it, also finds out whether it may be written.
    const File existing(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    require_written(existing.is_open() || errno == ENOENT, path);
    if (is_special(path)) {
        write_all(existing.descriptor(), bytes, printable(path));
        return;
    }

    const fs::path target = resolved(path);
    const Draft draft{target.parent_path() / (".puri-" + std::to_string(std::random_device()()))};
    require_written(draft.file.is_open(), path);
    if (existing.is_open() && !take_over_from(existing, draft.file)) {
        overwrite(existing, path, bytes);
        return;
    }
    write_all(draft.file.descriptor(), bytes, printable(path));
    require_written(::fsync(draft.file.descriptor()) == 0 && ::rename(draft.path.c_str(), target.c_str()) == 0, path);
}

void require_separate_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs) {
    for (const std::string& output : outputs) {
        if (is_special(output)) continue;
        const bool is_open = descriptor_open_on(output).has_value();
        require_written(is_open || ::access(resolved(output).parent_path().c_str(), W_OK) == 0, output);
        for (const std::string& input : inputs) {
            std::error_code absent;
            if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, absent)) {
                throw Failure(say::output_is_input(printable(output)));
            }
        }
        for (const std::string& other : outputs) {
            if (&other != &output && !is_open && resolved(other) == resolved(output)) {
                throw Failure(say::output_twice(printable(output)));
            }
        }
    }
}

}  // namespace puri::io
