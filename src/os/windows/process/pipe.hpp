#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "os/windows/process/handle.hpp"

namespace puri::os {

/// Our end of a named pipe. No call waits: event() is set when there is more to do.
class ServedPipe {
public:
    explicit ServedPipe(const std::string& name);
    ServedPipe(const ServedPipe&) = delete;
    ServedPipe& operator=(const ServedPipe&) = delete;
    ~ServedPipe();

    /// Appends what has arrived. False if nothing has.
    bool read(std::string& text);

    /// Whether the child has opened it, and not closed it.
    [[nodiscard]] bool is_open();

    /// No more than the buffer holds, into a pipe that is open and is never read.
    void write(std::string_view bytes);

    /// Null if there is nothing to wait for.
    [[nodiscard]] HANDLE event() const { return is_pending() ? event_.get() : nullptr; }

private:
    enum class Stage : std::uint8_t { connecting, idle, reading, broken };
    static constexpr DWORD buffer_bytes = 64 << 10;

    [[nodiscard]] bool is_pending() const { return stage_ == Stage::connecting || stage_ == Stage::reading; }
    /// Gives the bytes that a pending call has read, if that has ended.
    DWORD collect();
    void await_child();

    Handle pipe_, event_;
    OVERLAPPED call_{};
    Stage stage_ = Stage::connecting;
    std::array<char, buffer_bytes> buffer_{};
};

/// A name that no other pipe has, and that nobody can guess.
[[nodiscard]] std::string new_pipe_name();

}  // namespace puri::os
