// Files that a check reads and makes.
#pragma once

#include <filesystem>
#include <string>

#include "io/source.hpp"
#include "os/scratch.hpp"

namespace puri::process {

/// Waiting for a pipe throws Interrupted on Ctrl-C.
[[nodiscard]] io::Source open_interruptibly(const std::string& path);

/// A new private folder among the temporary files, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder() = default;
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { os::remove_scratch_folder(path_); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The path of a file in it, spelt as this system's own programs spell it.
    [[nodiscard]] std::string path_of(std::string_view name) const { return (path_ / name).make_preferred().string(); }

private:
    std::filesystem::path path_ = os::make_scratch_folder();
};

}  // namespace puri::process
