// What running processes are using, as /proc tells it.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <vector>

namespace puri::process {

using Seconds = std::chrono::duration<double>;

[[nodiscard]] std::vector<pid_t> children_of(pid_t parent);

/// Each process before its own children.
[[nodiscard]] std::vector<pid_t> descendants_of(pid_t ancestor);

/// The most memory that the process has had in RAM at once. 0 if it has ended.
[[nodiscard]] std::uint64_t peak_memory_bytes(pid_t process);

/// The longest that any of its threads has spent ready to run while the processors were busy with other work.
[[nodiscard]] Seconds time_kept_waiting(pid_t process);

}  // namespace puri::process
