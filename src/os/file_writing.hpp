// Making and replacing files. The conventions are those of file.hpp.
#pragma once

#include <cstdint>
#include <string>

namespace puri::os {

/// Opens a file that exists, without emptying it.
[[nodiscard]] int open_for_writing(const std::string& path);

/// Fails if the name is taken.
[[nodiscard]] int create_file(const std::string& path);

/// The folder that the user has chosen for temporary files, or the system's.
[[nodiscard]] std::string temporary_folder();

/// A file to write and read, which is gone once it is closed, however puri ends.
[[nodiscard]] int create_nameless_file(const std::string& folder);

[[nodiscard]] bool seek(int descriptor, std::uint64_t offset);

/// Takes the disk's room for the file's first `size` bytes, and changes none that it has.
[[nodiscard]] bool reserve_room(int descriptor, std::uint64_t size);

[[nodiscard]] bool set_size(int descriptor, std::uint64_t size);
[[nodiscard]] bool flush_to_disk(int descriptor);

/// Gives a new file the owner and the rights of one that it is to replace. False if it cannot be all that the old one
/// is, as when that has other names.
[[nodiscard]] bool take_over_from(int existing, int draft);

/// Whether the descriptor is open on the regular file that the path leads to.
[[nodiscard]] bool is_open_on(int descriptor, const std::string& path);

[[nodiscard]] bool may_write_in(const std::string& folder);

}  // namespace puri::os
