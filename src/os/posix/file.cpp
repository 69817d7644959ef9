#include "os/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace puri::os {

int open_for_reading(const std::string& path) {
    return ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int open_again(int descriptor) {
    return ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

void close_file(int descriptor) {
    ::close(descriptor);
}

std::ptrdiff_t read_some(int descriptor, std::span<char> bytes) {
    return ::read(descriptor, bytes.data(), bytes.size());
}

std::ptrdiff_t read_at(int descriptor, std::span<char> bytes, std::uint64_t offset) {
    return ::pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    return ::write(descriptor, bytes.data(), bytes.size());
}

std::optional<std::uint64_t> size_of_regular_file(int descriptor) {
    struct stat status{};
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return status.st_size;
}

}  // namespace puri::os
