#include "os/file_writing.hpp"

#include <unistd.h>

#include <cerrno>
#include <string>

#include "os/file.hpp"

namespace puri::os {

// There is no posix_fallocate() here, so zeros are written past the end, and taken back if they do not fit.
bool reserve_room(int descriptor, std::uint64_t size) {
    const std::uint64_t before = size_of_regular_file(descriptor).value_or(0);
    if (size <= before) return true;
    const std::string zeros(size - before, '\0');
    if (::pwrite(descriptor, zeros.data(), zeros.size(), static_cast<off_t>(before)) == std::ssize(zeros)) return true;
    if (set_size(descriptor, before)) errno = ENOSPC;
    return false;
}

}  // namespace puri::os
