#include "os/file_writing.hpp"

#include <fcntl.h>

#include <cerrno>

namespace puri::os {

bool reserve_room(int descriptor, std::uint64_t size) {
    errno = size == 0 ? 0 : ::posix_fallocate(descriptor, 0, static_cast<off_t>(size));
    return errno == 0;
}

}  // namespace puri::os
