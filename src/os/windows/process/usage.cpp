#include "os/usage.hpp"

#include <windows.h>
// The order matters.
#include <psapi.h>

#include "os/windows/process/handle.hpp"

namespace puri::os {
namespace {

// All zero for a process that has ended.
PROCESS_MEMORY_COUNTERS memory_of(ProcessId id) {
    PROCESS_MEMORY_COUNTERS memory{};
    const Handle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id)));
    if (process) ::GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
    return memory;
}

}  // namespace

bool can_watch_processes() {
    return true;
}

std::uint64_t peak_bytes_of(ProcessId process) {
    return memory_of(process).PeakWorkingSetSize;
}

// Without fork, processes share little but their libraries.
std::uint64_t share_bytes_of(ProcessId process) {
    return memory_of(process).WorkingSetSize;
}

// Windows does not add a child's time to its parent's, and does not count the time spent waiting for a processor.

std::optional<Seconds> processor_time_of_family() {
    return std::nullopt;
}

std::map<ProcessId, Seconds> times_kept_waiting(std::span<const ProcessId> /*processes*/) {
    return {};
}

}  // namespace puri::os
