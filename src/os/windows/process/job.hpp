#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "os/process.hpp"
#include "os/windows/process/handle.hpp"

namespace puri::os {

/// The unit in which Windows counts time.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

/// Holds a process and all that it starts. They are killed when it is destroyed, and when puri dies.
class Job {
public:
    explicit Job(const Launch& launch);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { kill(); }

    [[nodiscard]] bool add(HANDLE process);

    [[nodiscard]] std::vector<ProcessId> members() const;

    /// Returns once they are gone, and their files can be removed.
    void kill();

private:
    Handle job_;
};

/// The processor time of all that have ever been in a Job.
[[nodiscard]] Seconds processor_time_of_jobs();

}  // namespace puri::os
