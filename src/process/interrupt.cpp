#include "process/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <tuple>

namespace puri::process {
namespace {

std::atomic<int> pending_signal = 0;

void remember(int signal) {
    pending_signal = signal;
}

// A signal that is being ignored, as under nohup, stays so.
void handle_requests_to_end(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signal, handler) == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
    }
}

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
    handle_requests_to_end(remember);
}

DeferredInterrupts::~DeferredInterrupts() {
    handle_requests_to_end(SIG_DFL);
    if (pending_signal != 0) std::ignore = std::raise(pending_signal);
}

void throw_if_interrupted() {
    if (pending_signal != 0) throw Interrupted();
}

}  // namespace puri::process
