// What running processes are using.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <span>

namespace puri::os {

using ProcessId = int;
using Seconds = std::chrono::duration<double>;

/// False where none of the calls below can tell anything, as on a Linux without /proc.
[[nodiscard]] bool can_watch_processes();

/// The most that it has ever had in RAM. 0 if it has ended.
[[nodiscard]] std::uint64_t peak_bytes_of(ProcessId process);

/// What it has in RAM now. A page that n processes share counts as 1/n of a page, where the system can tell.
[[nodiscard]] std::uint64_t share_bytes_of(ProcessId process);

/// The processor time of this process and of all its descendants, those that have ended included.
[[nodiscard]] std::optional<Seconds> processor_time_of_family();

/// How long each thread, or each process, has ever spent ready to run while the processors were busy with other work.
/// Empty where the system does not count that.
[[nodiscard]] std::map<ProcessId, Seconds> times_kept_waiting(std::span<const ProcessId> processes);

}  // namespace puri::os
