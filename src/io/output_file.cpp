#include "io/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <optional>
#include <random>

#include "io/output.hpp"
#include "os/file.hpp"
#include "os/file_writing.hpp"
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
    return fs::equivalent(path.parent_path(), "/dev/fd", absent);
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
        throw Failure(say::cannot_write(printable(path), system_reason(error.code())));
    }
}

// A file that the shell has opened for us, as in `--save /dev/stdout >> log`, goes on from where it is.
std::optional<int> descriptor_open_on(const std::string& path) {
    if (const fs::path target = resolved(path); is_descriptor_link(target)) {
        if (const auto number = parse_digits(target.filename().string())) return static_cast<int>(*number);
    }
    for (const int descriptor : {os::standard_output, os::standard_error}) {
        if (os::is_open_on(descriptor, path)) return descriptor;
    }
    return std::nullopt;
}

bool is_special(const std::string& path) {
    std::error_code absent;
    return fs::is_other(path, absent);
}

// With the room taken first, a full disk is found before anything is lost.
void overwrite(const os::File& file, const std::string& path, std::string_view bytes) {
    require_written(os::reserve_room(file.descriptor(), bytes.size()), path);
    write_all(file.descriptor(), bytes, printable(path));
    require_written(os::set_size(file.descriptor(), bytes.size()) && os::flush_to_disk(file.descriptor()), path);
}

// Removes itself, unless it has been renamed.
struct Draft {
    fs::path path;
    os::File file{os::create_file(path.string())};

    ~Draft() {
        if (std::error_code renamed; file.is_open()) fs::remove(path, renamed);
    }
};

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = descriptor_open_on(path)) {
        write_all(*descriptor, bytes, printable(path));
        return;
    }
    // Opening what is there, without emptying it, also finds out whether it may be written.
    const os::File existing(os::open_for_writing(path));
    require_written(existing.is_open() || errno == ENOENT, path);
    if (existing.is_open() && !os::size_of_regular_file(existing.descriptor())) {
        write_all(existing.descriptor(), bytes, printable(path));
        return;
    }

    const fs::path target = resolved(path);
    const Draft draft{target.parent_path() / (".puri-" + std::to_string(std::random_device()()))};
    require_written(draft.file.is_open(), path);
    if (existing.is_open() && !os::take_over_from(existing.descriptor(), draft.file.descriptor())) {
        overwrite(existing, path, bytes);
        return;
    }
    write_all(draft.file.descriptor(), bytes, printable(path));
    require_written(os::flush_to_disk(draft.file.descriptor()), path);
    std::error_code error;
    fs::rename(draft.path, target, error);
    if (error) throw Failure(say::cannot_write(printable(path), system_reason(error)));
}

void require_separate_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs) {
    for (const std::string& output : outputs) {
        if (is_special(output)) continue;
        const bool is_open = descriptor_open_on(output).has_value();
        require_written(is_open || os::may_write_in(resolved(output).parent_path().string()), output);
        for (const std::string& input : inputs) {
            std::error_code absent;
            if (input == "-" ? os::is_open_on(os::standard_input, output) : fs::equivalent(output, input, absent)) {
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
