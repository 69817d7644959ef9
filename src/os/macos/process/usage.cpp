// What libproc tells of running processes.
#include "os/usage.hpp"

#include <libproc.h>
#include <mach/mach_time.h>

#include <algorithm>

#include "os/posix/process/family.hpp"

namespace puri::os {
namespace {

// All zero for a process that has ended.
rusage_info_v4 usage_of(pid_t process) {
    rusage_info_v4 usage{};
    const bool is_known = ::proc_pid_rusage(process, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage)) == 0;
    return is_known ? usage : rusage_info_v4{};
}

// A tick is a nanosecond on Intel, and about 42 on Apple's own processors.
Seconds time_of(std::uint64_t ticks) {
    mach_timebase_info_data_t tick{};
    ::mach_timebase_info(&tick);
    return Seconds(1e-9 * static_cast<double>(ticks) * tick.numer / tick.denom);
}

}  // namespace

bool can_watch_processes() {
    return true;
}

// The footprint counts compressed pages too, which a Mac makes of a hog's memory long before it runs out.
std::uint64_t peak_bytes_of(ProcessId process) {
    return usage_of(process).ri_lifetime_max_phys_footprint;
}

std::uint64_t share_bytes_of(ProcessId process) {
    return usage_of(process).ri_phys_footprint;
}

std::uint64_t peak_bytes_in(const rusage& usage) {
    return static_cast<std::uint64_t>(usage.ru_maxrss);
}

Seconds processor_time_of(pid_t process) {
    const rusage_info_v4 usage = usage_of(process);
    return time_of(usage.ri_user_time + usage.ri_system_time + usage.ri_child_user_time + usage.ri_child_system_time);
}

std::map<ProcessId, Seconds> times_kept_waiting(std::span<const ProcessId> processes) {
    std::map<ProcessId, Seconds> times;
    for (const pid_t process : processes) {
        const rusage_info_v4 usage = usage_of(process);
        const std::uint64_t running = usage.ri_user_time + usage.ri_system_time;
        times[process] = time_of(std::max(usage.ri_runnable_time, running) - running);  // that includes running
    }
    return times;
}

}  // namespace puri::os
