#include "os/file.hpp"

#include <io.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "os/terminal.hpp"
#include "os/windows/console.hpp"
#include "os/windows/descriptors.hpp"

namespace puri::os {
namespace {

DWORD bytes_for_one_call(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 30U));
}

std::ptrdiff_t read_handle(HANDLE file, std::span<char> bytes, OVERLAPPED* place) {
    DWORD size = 0;
    if (::ReadFile(file, bytes.data(), bytes_for_one_call(bytes.size()), &size, place) != 0) return size;
    const DWORD error = ::GetLastError();
    return error == ERROR_BROKEN_PIPE || error == ERROR_HANDLE_EOF ? 0 : fail_with_errno();
}

}  // namespace

int open_for_reading(const std::string& path) {
    return open_descriptor(path, GENERIC_READ, OPEN_EXISTING);
}

int open_again(int descriptor) {
    HANDLE copy = nullptr;
    HANDLE self = ::GetCurrentProcess();
    if (::DuplicateHandle(self, handle_of_descriptor(descriptor), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS) == 0)
        return fail_with_errno();
    return descriptor_for(copy);
}

void close_file(int descriptor) {
    ::_close(descriptor);
}

std::ptrdiff_t read_some(int descriptor, std::span<char> bytes) {
    HANDLE file = handle_of_descriptor(descriptor);
    return is_terminal(descriptor) ? read_from_console(file, bytes) : read_handle(file, bytes, nullptr);
}

// Unlike pread(), reading at a place moves the file's own position.
std::ptrdiff_t read_at(int descriptor, std::span<char> bytes, std::uint64_t offset) {
    if (!size_of_regular_file(descriptor)) {
        errno = ESPIPE;
        return -1;
    }
    const std::int64_t position = ::_telli64(descriptor);
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    const std::ptrdiff_t size = read_handle(handle_of_descriptor(descriptor), bytes, &place);
    ::_lseeki64(descriptor, position, SEEK_SET);
    return size;
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    HANDLE file = handle_of_descriptor(descriptor);
    if (is_terminal(descriptor)) return write_to_console(file, bytes);
    DWORD size = 0;
    if (::WriteFile(file, bytes.data(), bytes_for_one_call(bytes.size()), &size, nullptr) == 0)
        return fail_with_errno();
    return size;
}

std::optional<std::uint64_t> size_of_regular_file(int descriptor) {
    HANDLE file = handle_of_descriptor(descriptor);
    LARGE_INTEGER size{};
    if (::GetFileType(file) != FILE_TYPE_DISK || ::GetFileSizeEx(file, &size) == 0) return std::nullopt;
    return size.QuadPart;
}

}  // namespace puri::os
