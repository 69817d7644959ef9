#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <utility>

#include "process/stopwatch.hpp"

namespace puri::process {

/// A clock that runs only as fast as puri and its children get to work, so that other work on the machine does not eat
/// into a search's time. It runs at no less than a fifth of real time, since a solution may sleep.
class WorkClock {
public:
    using Reading = std::function<Seconds()>;

    WorkClock() : WorkClock(steady_time, [] { return os::processor_time_of_family().value_or(steady_time()); }) {}

    WorkClock(Reading real_time, Reading processor_time)
        : real_time_(std::move(real_time)),
          processor_time_(std::move(processor_time)),
          last_real_(real_time_()),
          last_processor_(processor_time_()) {}

    /// Any thread may call it.
    [[nodiscard]] Seconds now() {
        constexpr Seconds between_readings{0.1};  // each asks the system about several processes
        const std::scoped_lock lock(mutex_);
        const Seconds passed = real_time_() - last_real_;
        if (passed < between_readings) return now_;
        const Seconds processor = processor_time_();
        last_real_ += passed;
        now_ += std::clamp(processor - std::exchange(last_processor_, processor), passed / 5, passed);
        return now_;
    }

private:
    static Seconds steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

    Reading real_time_, processor_time_;
    Seconds last_real_, last_processor_, now_{};
    std::mutex mutex_;
};

}  // namespace puri::process
