#pragma once

#include <vector>

#include "os/process.hpp"
#include "os/windows/process/handle.hpp"

namespace puri::os {

/// Holds a process and all that it starts. They are killed when it is destroyed, and when puri dies.
class Job {
public:
    explicit Job(const Launch& launch);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { kill(); }

    [[nodiscard]] bool add(HANDLE process) { return ::AssignProcessToJobObject(job_.get(), process) != 0; }

    [[nodiscard]] std::vector<ProcessId> members() const;

    /// Returns once they are gone, and their files can be removed.
    void kill();

private:
    Handle job_;
};

}  // namespace puri::os
