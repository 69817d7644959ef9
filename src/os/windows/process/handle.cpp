#include "os/windows/process/handle.hpp"

#include <cerrno>

#include "os/windows/descriptors.hpp"
#include "text/phrases/system.hpp"

namespace puri::os {

void require_call(bool has_worked, std::string_view call) {
    if (has_worked) return;
    fail_with_errno();
    throw Failure(say::call_failed(call, system_reason(errno)));
}

Handle owned(HANDLE result, std::string_view call) {
    require_call(result != nullptr && result != INVALID_HANDLE_VALUE, call);
    return Handle(result);
}

}  // namespace puri::os
