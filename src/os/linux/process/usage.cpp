// What /proc tells of running processes.
#include "os/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <utility>

#include "os/linux/process/proc.hpp"
#include "os/posix/process/family.hpp"

namespace puri::os {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(pid_t process) {
    return "/proc/" + std::to_string(process);
}

// Visits the folders that are named by a number. A process may end at any moment, which is no error.
template <class Visit>
void for_each_task_in(const fs::path& folder, Visit visit) {
    std::error_code ended;
    for (fs::directory_iterator task(folder, ended), end; task != end; task.increment(ended)) {
        const std::string name = task->path().filename();
        pid_t id = 0;
        if (std::from_chars(name.data(), name.data() + name.size(), id).ec == std::errc{}) visit(id, task->path());
    }
}

// The number on the line that starts with the key, or 0.
std::uint64_t field_in(const fs::path& file, std::string_view key) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(key)) return std::stoull(line.substr(key.size()));
    }
    return 0;
}

}  // namespace

std::uint64_t peak_bytes_in(const fs::path& folder) {
    const std::uint64_t peak_kb = field_in(folder / "status", "VmHWM:");
    return 1024 * (peak_kb > 0 ? peak_kb : field_in(folder / "status", "VmRSS:"));
}

std::uint64_t peak_bytes_in(const rusage& usage) {
    return 1024 * static_cast<std::uint64_t>(usage.ru_maxrss);
}

std::uint64_t peak_bytes_of(ProcessId process) {
    return peak_bytes_in(folder_of(process));
}

std::uint64_t share_bytes_of(ProcessId process) {
    return 1024 * field_in(folder_of(process) / "smaps_rollup", "Pss:");
}

bool can_watch_processes() {
    static const bool has_proc = peak_bytes_of(::getpid()) > 0;
    return has_proc;
}

std::vector<pid_t> children_by_scanning(pid_t parent) {
    std::vector<pid_t> children;
    for_each_task_in("/proc", [&](pid_t process, const fs::path& folder) {
        if (std::cmp_equal(field_in(folder / "status", "PPid:"), parent)) children.push_back(process);
    });
    return children;
}

std::vector<pid_t> children_of(pid_t parent) {
    static const bool has_lists = std::ifstream("/proc/thread-self/children").is_open();
    if (!has_lists) return children_by_scanning(parent);
    std::vector<pid_t> children;
    for_each_task_in(folder_of(parent) / "task", [&](pid_t, const fs::path& thread) {
        std::ifstream file(thread / "children");
        for (pid_t child = 0; file >> child;) children.push_back(child);
    });
    return children;
}

Seconds processor_time_of(pid_t process) {
    std::string line;
    std::getline(std::ifstream(folder_of(process) / "stat"), line);
    // After the name, which may hold spaces, come 11 other fields, and then its own times and its children's.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string field;
    double ticks = 0;
    for (int i = 0; i < 15 && fields >> field; ++i) ticks += i < 11 ? 0 : std::stod(field);
    return Seconds(ticks / static_cast<double>(::sysconf(_SC_CLK_TCK)));
}

std::map<pid_t, Seconds> times_kept_waiting(std::span<const pid_t> processes) {
    std::map<pid_t, Seconds> times;
    for (const pid_t process : processes) {
        for_each_task_in(folder_of(process) / "task", [&](pid_t thread, const fs::path& folder) {
            std::int64_t running = 0;
            std::int64_t waiting = 0;
            if (std::ifstream(folder / "schedstat") >> running >> waiting)
                times[thread] = std::chrono::nanoseconds(waiting);
        });
    }
    return times;
}

}  // namespace puri::os
