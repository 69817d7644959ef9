// Small services of the operating system.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "io/source.hpp"

namespace puri::process {

/// Returns the result of a system call, or throws a Failure if it is −1.
long checked(long result, std::string_view call);

/// Looks for a program on the PATH, unless its name is a path.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// Waiting for a pipe throws Interrupted on Ctrl-C.
[[nodiscard]] io::Source open_interruptibly(const std::string& path);

/// Writes in place, so that a child which has the file open sees the new text. Throws a Failure.
void write_scratch_file(const std::filesystem::path& path, std::string_view text);

/// A new private folder among the temporary files, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace puri::process
