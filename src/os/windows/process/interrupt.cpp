#include "os/interrupt.hpp"

#include <windows.h>

#include <atomic>

#include "os/file.hpp"

namespace puri::os {
namespace {

std::atomic<bool> is_requested = false;

// The system calls this on a thread of its own.
BOOL WINAPI remember_request(DWORD kind) {
    is_requested = true;
    // When the window is being closed, the process ends as soon as this returns, and otherwise after five seconds.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void defer_requests_to_end() {
    ::SetConsoleCtrlHandler(remember_request, TRUE);
}

bool is_end_requested() {
    return is_requested;
}

void obey_requests_to_end() {
    // Changing the handlers may wait for one that is running.
    if (is_requested) ::TerminateProcess(::GetCurrentProcess(), CONTROL_C_EXIT);
    ::SetConsoleCtrlHandler(remember_request, FALSE);
}

int open_without_waiting(const std::string& path) {
    return open_for_reading(path);
}

// Ctrl-C itself ends a read from the console, and ends the program that writes to a pipe.
bool await_input(int /*descriptor*/, std::chrono::milliseconds /*wait*/) {
    return true;
}

}  // namespace puri::os
