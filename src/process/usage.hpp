// What running processes are using, as /proc tells it.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace puri::process {

using Seconds = std::chrono::duration<double>;

/// False where there is no /proc, and none of the calls below can tell anything.
[[nodiscard]] bool can_watch_processes();

/// The oldest first.
[[nodiscard]] std::vector<pid_t> children_of(pid_t parent);

/// The same for a kernel that keeps no lists of children, by asking every process for its parent.
[[nodiscard]] std::vector<pid_t> children_by_scanning(pid_t parent);

/// Each process before its own children.
[[nodiscard]] std::vector<pid_t> descendants_of(pid_t ancestor);

[[nodiscard]] bool runs_our_program(pid_t process);

/// Each gives 0 for a process that has ended.
struct MemoryGauges {
    std::function<std::uint64_t(pid_t)> peak_bytes;
    /// What it has in RAM now. A page that n processes share counts as 1/n of a page.
    std::function<std::uint64_t(pid_t)> share_bytes;
};

[[nodiscard]] MemoryGauges memory_gauges_in(const std::filesystem::path& proc);

/// Whether one has ever had more than this in RAM, or they have together now. Pages that they share count once.
[[nodiscard]] bool use_more_memory_than(std::span<const pid_t> processes, std::uint64_t bytes,
                                        const MemoryGauges& gauges = memory_gauges_in("/proc"));

/// The processor time of this process and of all its descendants, those that have ended included.
[[nodiscard]] Seconds processor_time_of_family();

/// How long each thread has ever spent ready to run while the processors were busy with other work.
[[nodiscard]] std::map<pid_t, Seconds> times_kept_waiting(std::span<const pid_t> processes);

}  // namespace puri::process
