#include "os/usage.hpp"

#include <windows.h>
// The order matters.
#include <psapi.h>

#include <bit>

#include "os/windows/process/job.hpp"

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

std::optional<Seconds> processor_time_of_family() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetProcessTimes(::GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return std::bit_cast<Ticks>(kernel) + std::bit_cast<Ticks>(user) + processor_time_of_jobs();
}

std::map<ProcessId, Seconds> times_kept_waiting(std::span<const ProcessId> /*processes*/) {
    return {};
}

}  // namespace puri::os
