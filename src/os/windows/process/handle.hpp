#pragma once

#include <windows.h>

#include <memory>
#include <string_view>

namespace puri::os {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Throws a Failure with the reason of GetLastError(), unless the call has worked.
void require_call(bool has_worked, std::string_view call);

/// The same for a call that gives a handle. Some fail with null, and others with INVALID_HANDLE_VALUE.
[[nodiscard]] Handle owned(HANDLE result, std::string_view call);

}  // namespace puri::os
