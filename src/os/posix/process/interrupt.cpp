#include "os/interrupt.hpp"

#include <fcntl.h>
#include <poll.h>

#include <atomic>
#include <csignal>
#include <tuple>

namespace puri::os {
namespace {

std::atomic<int> pending_signal = 0;

// A signal that is being ignored, as under nohup, stays so.
void handle_requests_to_end(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signal, handler) == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
    }
}

}  // namespace

void defer_requests_to_end() {
    handle_requests_to_end([](int signal) { pending_signal = signal; });
}

bool is_end_requested() {
    return pending_signal != 0;
}

void obey_requests_to_end() {
    handle_requests_to_end(SIG_DFL);
    if (pending_signal != 0) std::ignore = std::raise(pending_signal);
}

int open_without_waiting(const std::string& path) {
    return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

bool await_input(int descriptor, std::chrono::milliseconds wait) {
    pollfd watched{descriptor, POLLIN, 0};
    return ::poll(&watched, 1, static_cast<int>(wait.count())) > 0;
}

}  // namespace puri::os
