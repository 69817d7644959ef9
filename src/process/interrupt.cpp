#include "process/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <tuple>
#include <utility>

namespace puri::process {
namespace {

std::atomic<int> pending_signal = 0;
thread_local std::stop_token threads_stop;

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

StoppableWork::StoppableWork(std::stop_token token) {
    threads_stop = std::move(token);
}

StoppableWork::~StoppableWork() {
    threads_stop = {};
}

void throw_if_interrupted() {
    if (pending_signal != 0 || threads_stop.stop_requested()) throw Interrupted();
}

}  // namespace puri::process
