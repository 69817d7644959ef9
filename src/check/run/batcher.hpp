#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "check/run/executor.hpp"

namespace puri::check {

/// Lets its caller run one case at a time at the speed of batches. The caller announces the inputs that will follow.
/// When it asks for one of them, that and all after it are run together, and the later outcomes wait for their turn.
class Batcher {
public:
    explicit Batcher(Executor& executor) : executor_(&executor) {}

    /// Replaces any earlier announcement.
    void announce(std::span<const std::string> inputs);

    /// Lets the announced inputs start now, as this job with each of them.
    void prefetch(Job job);

    /// A job that was not announced, or that needs fresh state, is run by itself.
    Outcome run(const Job& job);

private:
    Executor* executor_;
    std::vector<std::string> announced_;
    std::size_t next_ = 0;
    std::deque<Outcome> waiting_;  // those of the inputs from next_ on
};

}  // namespace puri::check
