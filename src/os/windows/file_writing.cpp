#include "os/file_writing.hpp"

#include <io.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <random>

#include "os/file.hpp"
#include "os/windows/descriptors.hpp"
#include "os/windows/wide_text.hpp"

namespace puri::os {
namespace {

bool is_done_or_sets_errno(BOOL result) {
    if (result == 0) fail_with_errno();
    return result != 0;
}

std::optional<std::array<DWORD, 3>> identity_of_file(int descriptor) {
    BY_HANDLE_FILE_INFORMATION file{};
    if (!size_of_regular_file(descriptor) || ::GetFileInformationByHandle(handle_of_descriptor(descriptor), &file) == 0)
        return std::nullopt;
    return std::array{file.dwVolumeSerialNumber, file.nFileIndexHigh, file.nFileIndexLow};
}

}  // namespace

int open_for_writing(const std::string& path) {
    return open_descriptor(path, GENERIC_WRITE, OPEN_EXISTING);
}

int create_file(const std::string& path) {
    return open_descriptor(path, GENERIC_WRITE, CREATE_NEW);
}

std::string temporary_folder() {
    std::array<wchar_t, MAX_PATH + 2> folder{};
    ::GetTempPathW(folder.size(), folder.data());
    return to_utf8(folder.data());
}

int create_nameless_file(const std::string& folder) {
    return open_descriptor(folder + "\\puri-" + std::to_string(std::random_device()()), GENERIC_READ | GENERIC_WRITE,
                           CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

bool seek(int descriptor, std::uint64_t offset) {
    return ::_lseeki64(descriptor, static_cast<std::int64_t>(offset), SEEK_SET) >= 0;
}

// A file that is made longer gets its room at once.
bool reserve_room(int descriptor, std::uint64_t size) {
    return size <= size_of_regular_file(descriptor) || set_size(descriptor, size);
}

bool set_size(int descriptor, std::uint64_t size) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    return is_done_or_sets_errno(
        ::SetFileInformationByHandle(handle_of_descriptor(descriptor), FileEndOfFileInfo, &end, sizeof end));
}

bool flush_to_disk(int descriptor) {
    return is_done_or_sets_errno(::FlushFileBuffers(handle_of_descriptor(descriptor)));
}

// A new file would lose the old one's access list, and could not take its name while anybody has that open.
bool take_over_from(int /*existing*/, int /*draft*/) {
    return false;
}

bool is_open_on(int descriptor, const std::string& path) {
    const int named = open_descriptor(path, 0, OPEN_EXISTING);
    if (named < 0) return false;
    const auto identity = identity_of_file(named);
    close_file(named);
    return identity && identity == identity_of_file(descriptor);
}

bool may_write_in(const std::string& folder) {
    const int opened = open_descriptor(folder, FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (opened < 0 && errno == EISDIR) errno = EACCES;
    if (opened >= 0) close_file(opened);
    return opened >= 0;
}

}  // namespace puri::os
