#include "os/file_writing.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace puri::os {

int open_for_writing(const std::string& path) {
    return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

int create_file(const std::string& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

std::string temporary_folder() {
    const char* folder = std::getenv("TMPDIR");
    return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

int create_nameless_file(const std::string& folder) {
    std::string path = folder + "/puri-XXXXXX";
    const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
    if (descriptor >= 0) ::unlink(path.c_str());
    return descriptor;
}

bool seek(int descriptor, std::uint64_t offset) {
    return ::lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

bool set_size(int descriptor, std::uint64_t size) {
    return ::ftruncate(descriptor, static_cast<off_t>(size)) == 0;
}

bool flush_to_disk(int descriptor) {
    return ::fsync(descriptor) == 0;
}

bool take_over_from(int existing, int draft) {
    struct stat before{};
    if (::fstat(existing, &before) != 0 || before.st_nlink > 1) return false;
    if (::fchown(draft, before.st_uid, before.st_gid) != 0) return false;
    ::fchmod(draft, before.st_mode);  // some file systems have no modes, so it may fail
    return true;
}

bool is_open_on(int descriptor, const std::string& path) {
    struct stat opened{};
    struct stat named{};
    return ::fstat(descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 && S_ISREG(named.st_mode) &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool may_write_in(const std::string& folder) {
    return ::access(folder.c_str(), W_OK) == 0;
}

}  // namespace puri::os
