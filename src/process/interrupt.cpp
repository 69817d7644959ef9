#include "process/interrupt.hpp"

#include <algorithm>
#include <utility>

#include "os/interrupt.hpp"

namespace puri::process {
namespace {

thread_local const StopTokens* threads_stops = nullptr;  // not the vector itself, which MinGW would destroy too late

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
    os::defer_requests_to_end();
}

DeferredInterrupts::~DeferredInterrupts() {
    os::obey_requests_to_end();
}

StopTokens stop_tokens() {
    return threads_stops != nullptr ? *threads_stops : StopTokens();
}

StoppableWork::StoppableWork(std::stop_token token, StopTokens inherited)
    : tokens_(std::move(inherited)), outer_(std::exchange(threads_stops, &tokens_)) {
    tokens_.push_back(std::move(token));
}

StoppableWork::~StoppableWork() {
    threads_stops = outer_;
}

void throw_if_interrupted() {
    if (os::is_end_requested() ||
        (threads_stops != nullptr && std::ranges::any_of(*threads_stops, &std::stop_token::stop_requested)))
        throw Interrupted();
}

}  // namespace puri::process
