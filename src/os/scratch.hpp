// Temporary files that puri shares with its children.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace puri::os {

/// A new folder among the temporary files, which only this user can enter. Throws a Failure.
[[nodiscard]] std::filesystem::path make_scratch_folder();

/// Removes it with all that it holds, whatever rights a child has left on them.
void remove_scratch_folder(const std::filesystem::path& folder);

/// Writes in place, so that a child which has the file open sees the new text. Throws a Failure.
void write_scratch_file(const std::filesystem::path& path, std::string_view text);

/// The size of a file that a child is writing. 0 if there is none.
[[nodiscard]] std::uint64_t size_so_far(const std::filesystem::path& path);

}  // namespace puri::os
