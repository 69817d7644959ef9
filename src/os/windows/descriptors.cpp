#include "os/windows/descriptors.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "os/windows/wide_text.hpp"

namespace puri::os {

HANDLE handle_of_descriptor(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

int descriptor_for(HANDLE file) {
    const int descriptor = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT);
    if (descriptor < 0) ::CloseHandle(file);
    return descriptor;
}

int open_descriptor(const std::string& path, DWORD access, DWORD disposition, DWORD flags) {
    const std::wstring name = to_utf16(path);
    HANDLE file = ::CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                disposition, flags, nullptr);
    if (file != INVALID_HANDLE_VALUE) return descriptor_for(file);
    fail_with_errno();
    // The system only says that access to a folder is denied.
    const DWORD attributes = ::GetFileAttributesW(name.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) errno = EISDIR;
    return -1;
}

int fail_with_errno() {
    switch (const DWORD error = ::GetLastError()) {
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA:
        case ERROR_PIPE_NOT_CONNECTED: errno = EPIPE; break;
        case ERROR_INVALID_NAME:  // such as a wildcard that matched nothing
        case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
        default:
            const auto meaning = std::system_category().default_error_condition(static_cast<int>(error));
            errno = meaning.category() == std::generic_category() ? meaning.value() : EIO;
    }
    return -1;
}

}  // namespace puri::os
