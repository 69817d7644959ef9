#include "os/windows/process/pipe.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "os/windows/process/confinement.hpp"
#include "os/windows/wide_text.hpp"

namespace puri::os {

std::string new_pipe_name() {
    std::random_device random;
    return fmt::format(R"(\\.\pipe\puri-{:08x}{:08x}{:08x})", random(), random(), random());
}

ServedPipe::ServedPipe(const std::string& name)
    : event_(owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr), "CreateEvent")) {
    SECURITY_ATTRIBUTES rights = open_to_low_integrity();
    // Both ways, since runtimes differ in what they ask for when they open a file.
    pipe_ = owned(::CreateNamedPipeW(
                      to_utf16(name).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_bytes, buffer_bytes, 0, &rights),
                  "CreateNamedPipe");
    call_.hEvent = event_.get();
    await_child();
}

// Unless the call is pending, the child has opened the pipe already, and may even have closed it.
void ServedPipe::await_child() {
    const bool must_wait = ::ConnectNamedPipe(pipe_.get(), &call_) == 0 && ::GetLastError() == ERROR_IO_PENDING;
    stage_ = must_wait ? Stage::connecting : Stage::idle;
}

// The system would go on to write to our members.
ServedPipe::~ServedPipe() {
    if (!is_pending()) return;
    ::CancelIoEx(pipe_.get(), &call_);
    DWORD size = 0;
    ::GetOverlappedResult(pipe_.get(), &call_, &size, TRUE);
}

DWORD ServedPipe::collect() {
    if (!is_pending()) return 0;
    DWORD size = 0;
    const DWORD error = ::GetOverlappedResult(pipe_.get(), &call_, &size, FALSE) != 0 ? NO_ERROR : ::GetLastError();
    if (error == ERROR_IO_INCOMPLETE) return 0;
    // A call is aborted when the thread that made it ends, and is then made again.
    const bool is_aborted = error == ERROR_OPERATION_ABORTED;
    const Stage ended = std::exchange(stage_, error == NO_ERROR || is_aborted ? Stage::idle : Stage::broken);
    if (ended == Stage::connecting && is_aborted) await_child();
    return ended == Stage::reading ? size : 0;
}

bool ServedPipe::read(std::string& text) {
    // A pending read ends with the child's first write, and a full buffer may have gathered behind that.
    const std::size_t before = text.size();
    text.append(buffer_.data(), collect());
    while (stage_ == Stage::idle) {
        const bool has_begun = ::ReadFile(pipe_.get(), buffer_.data(), buffer_bytes, nullptr, &call_) != 0 ||
                               ::GetLastError() == ERROR_IO_PENDING;
        stage_ = has_begun ? Stage::reading : Stage::broken;
        if (text.size() - before < 2 * std::size_t{buffer_bytes}) text.append(buffer_.data(), collect());
    }
    return text.size() > before;
}

bool ServedPipe::is_open() {
    if (stage_ == Stage::connecting) collect();
    return stage_ == Stage::idle || stage_ == Stage::reading;
}

// If the child is gone, its exit will say how.
void ServedPipe::write(std::string_view bytes) {
    if (bytes.empty()) return;
    DWORD size = 0;
    if (::WriteFile(pipe_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &call_) != 0 ||
        ::GetLastError() == ERROR_IO_PENDING)
        ::GetOverlappedResult(pipe_.get(), &call_, &size, TRUE);
}

}  // namespace puri::os
