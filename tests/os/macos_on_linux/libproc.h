// As much of Apple's libproc as src/os/macos uses, made from /proc. With it, the posix preset runs those files on
// Linux.
#pragma once

#include <fcntl.h>
#include <sys/types.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <tuple>

// NOLINTBEGIN(readability-identifier-naming): Apple has chosen these names
inline constexpr std::uint32_t PROC_PPID_ONLY = 6;
inline constexpr int RUSAGE_INFO_V4 = 4;

using rusage_info_t = void*;

struct rusage_info_v4 {
    std::uint64_t ri_user_time, ri_system_time, ri_child_user_time, ri_child_system_time, ri_runnable_time;
    std::uint64_t ri_phys_footprint, ri_lifetime_max_phys_footprint;
};
// NOLINTEND(readability-identifier-naming)

/// It follows a fork, so it allocates nothing. It finds only the children of a process's first thread.
inline int proc_listpids(std::uint32_t /*kind*/, std::uint32_t parent, void* room, int room_bytes) {
    std::array<char, 4096> text{};
    std::ignore = std::snprintf(text.data(), text.size(), "/proc/%u/task/%u/children", parent, parent);
    const int file = ::open(text.data(), O_RDONLY);
    const ssize_t size = ::read(file, text.data(), text.size());
    ::close(file);
    int bytes = 0;
    auto* child = static_cast<pid_t*>(room);
    for (const char *at = text.data(), *end = at + size; at < end && bytes < room_bytes; bytes += int{sizeof(pid_t)})
        at = std::from_chars(at, end, *child++).ptr + 1;
    return bytes;
}

/// A tick is a nanosecond.
inline int proc_pid_rusage(int process, int /*version*/, rusage_info_t* result) {
    const std::string folder = "/proc/" + std::to_string(process);
    auto& usage = *reinterpret_cast<rusage_info_v4*>(result);
    std::ifstream status(folder + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:")) usage.ri_lifetime_max_phys_footprint = 1024 * std::stoull(line.substr(6));
        if (line.starts_with("RssAnon:")) usage.ri_phys_footprint = 1024 * std::stoull(line.substr(8));
    }
    std::error_code ended;
    for (std::filesystem::directory_iterator task(folder + "/task", ended), end; task != end; task.increment(ended)) {
        std::uint64_t running = 0;
        std::uint64_t waiting = 0;
        std::ifstream(task->path() / "schedstat") >> running >> waiting;
        usage.ri_user_time += running;
        usage.ri_runnable_time += running + waiting;
    }
    std::string line;
    std::getline(std::ifstream(folder + "/stat"), line);
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    const auto tick_nanoseconds = static_cast<std::uint64_t>(1'000'000'000 / ::sysconf(_SC_CLK_TCK));
    std::string field;
    for (int i = 0; i < 15 && fields >> field; ++i)
        usage.ri_child_user_time += i < 13 ? 0 : tick_nanoseconds * std::stoull(field);
    return line.empty() ? -1 : 0;
}
