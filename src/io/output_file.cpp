#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>

#include "io/file.hpp"
#include "io/output.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::io {
namespace {

namespace fs = std::filesystem;

void require_written(bool done, const std::string& path) {
    if (!done) throw Failure(say::cannot_write(printable(path), system_reason(errno)));
}

// Through any link, so that the link stays and its target is replaced.
fs::path resolved(const std::string& path) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
    if (error) throw Failure(say::cannot_write(printable(path), system_reason(error.value())));
    return target;
}

bool is_special(const std::string& path) {
    std::error_code absent;
    return fs::is_other(path, absent);
}

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
    // Opening what is there, without emptying it, also finds out whether it may be written.
    const File existing(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    require_written(existing.is_open() || errno == ENOENT, path);
    if (is_special(path)) {
        write_all(existing.descriptor(), bytes, printable(path));
        return;
    }

    const fs::path target = resolved(path);
    const fs::path draft = target.parent_path() / (".puri-" + std::to_string(std::random_device()()));
    const File file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    require_written(file.is_open(), path);
    try {
        if (struct stat before{}; existing.is_open() && ::fstat(existing.descriptor(), &before) == 0) {
            ::fchmod(file.descriptor(), before.st_mode);  // some file systems have no modes, so it may fail
        }
        write_all(file.descriptor(), bytes, printable(path));
        require_written(::fsync(file.descriptor()) == 0 && ::rename(draft.c_str(), target.c_str()) == 0, path);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
}

void require_separate_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs) {
    for (const std::string& output : outputs) {
        if (is_special(output)) continue;
        require_written(::access(resolved(output).parent_path().c_str(), W_OK) == 0, output);
        for (const std::string& input : inputs) {
            std::error_code absent;
            if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, absent)) {
                throw Failure(say::output_is_input(printable(output)));
            }
        }
        for (const std::string& other : outputs) {
            if (&other != &output && resolved(other) == resolved(output)) {
                throw Failure(say::output_twice(printable(output)));
            }
        }
    }
}

}  // namespace puri::io
