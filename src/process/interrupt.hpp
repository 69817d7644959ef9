#pragma once

#include <exception>
#include <stop_token>
#include <vector>

namespace puri::process {

/// Ctrl-C, or another request to end, has arrived.
class Interrupted : public std::exception {};

/// While one of these lives, such a request only makes throw_if_interrupted() throw, so that destructors can clear
/// away children and files. When it ends, the request takes its usual effect.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();
};

using StopTokens = std::vector<std::stop_token>;

/// All that can interrupt this thread, for a thread that it starts to inherit.
[[nodiscard]] StopTokens stop_tokens();

/// While one of these lives, a request to stop on any of its tokens interrupts its thread in the same way.
class StoppableWork {
public:
    explicit StoppableWork(std::stop_token token, StopTokens inherited = stop_tokens());
    StoppableWork(const StoppableWork&) = delete;
    StoppableWork& operator=(const StoppableWork&) = delete;
    ~StoppableWork();

private:
    StopTokens tokens_;
    const StopTokens* outer_;
};

void throw_if_interrupted();

}  // namespace puri::process
