#pragma once

#include <exception>
#include <stop_token>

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

/// While one of these lives, a request to stop interrupts its thread in the same way.
class StoppableWork {
public:
    explicit StoppableWork(std::stop_token token);
    StoppableWork(const StoppableWork&) = delete;
    StoppableWork& operator=(const StoppableWork&) = delete;
    ~StoppableWork();
};

void throw_if_interrupted();

}  // namespace puri::process
