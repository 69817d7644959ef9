#include "os/scratch.hpp"

#include <fmt/format.h>
#include <windows.h>

#include <cerrno>
#include <random>

#include "os/file_writing.hpp"
#include "os/windows/descriptors.hpp"
#include "os/windows/process/handle.hpp"
#include "os/windows/wide_text.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::os {
namespace {

namespace fs = std::filesystem;

// Java and MinGW take their arguments in the system's code page, which may lack the letters of the user's name. The
// short form of a path has only letters that it holds.
fs::path in_any_code_page(const fs::path& path) {
    if (is_ascii(path.string())) return path;
    std::wstring short_form(path.native().size() + MAX_PATH, L'\0');
    short_form.resize(::GetShortPathNameW(path.c_str(), short_form.data(), static_cast<DWORD>(short_form.size())));
    return short_form.empty() ? path : fs::path(short_form);
}

HANDLE open_beside_a_child(const fs::path& path, DWORD access, DWORD disposition) {
    return ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         disposition, FILE_ATTRIBUTE_TEMPORARY, nullptr);
}

[[noreturn]] void fail_to_write(const fs::path& path) {
    fail_with_errno();
    throw Failure(say::cannot_write(printable(path.string()), system_reason(errno)));
}

}  // namespace

// It takes its rights from the user's folder of temporary files.
fs::path make_scratch_folder() {
    const fs::path parent = in_any_code_page(temporary_folder());
    while (true) {
        fs::path folder = parent / fmt::format("puri-{:08x}", std::random_device()());
        if (::CreateDirectoryW(folder.c_str(), nullptr) != 0) return folder.make_preferred();
        if (::GetLastError() != ERROR_ALREADY_EXISTS) fail_to_write(parent);
    }
}

// A virus scanner holds a new program open for a moment, and a child may have made a file read-only.
void remove_scratch_folder(const fs::path& folder) {
    constexpr int max_tries = 40;
    std::error_code error;
    for (int tries = 0; fs::remove_all(folder, error), error && tries < max_tries; ++tries) {
        for (fs::recursive_directory_iterator item(folder, error), end; item != end; item.increment(error))
            ::SetFileAttributesW(item->path().c_str(), FILE_ATTRIBUTE_NORMAL);
        ::Sleep(50);
    }
}

void write_scratch_file(const fs::path& path, std::string_view text) {
    auto* const opened = open_beside_a_child(path, GENERIC_WRITE, OPEN_ALWAYS);
    if (opened == INVALID_HANDLE_VALUE) fail_to_write(path);
    const Handle file(opened);
    DWORD written = 0;
    if (::WriteFile(file.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == 0 ||
        ::SetEndOfFile(file.get()) == 0)
        fail_to_write(path);
}

// What a folder lists of an open file is out of date.
std::uint64_t size_so_far(const fs::path& path) {
    auto* const opened = open_beside_a_child(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (opened == INVALID_HANDLE_VALUE) return 0;
    const Handle file(opened);
    LARGE_INTEGER size{};
    ::GetFileSizeEx(file.get(), &size);
    return static_cast<std::uint64_t>(size.QuadPart);
}

}  // namespace puri::os
