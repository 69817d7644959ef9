// Between the C library's descriptors and errno, and the system's handles and errors.
#pragma once

#include <windows.h>

#include <string>

namespace puri::os {

[[nodiscard]] HANDLE handle_of_descriptor(int descriptor);

/// The descriptor then owns the handle.
[[nodiscard]] int descriptor_for(HANDLE file);

/// CreateFileW(), in a way that leaves others free to read, write, rename and remove the file.
[[nodiscard]] int open_descriptor(const std::string& path, DWORD access, DWORD disposition,
                                  DWORD flags = FILE_ATTRIBUTE_NORMAL);

/// Sets errno to what GetLastError() means, and gives -1.
int fail_with_errno();

}  // namespace puri::os
