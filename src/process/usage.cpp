#include "process/usage.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace puri::process {
namespace {

std::filesystem::path folder_of(pid_t process) {
    return "/proc/" + std::to_string(process);
}

// The process may end at any moment, which is no error.
template <class Visit>
void for_each_thread_file(pid_t process, const char* name, Visit visit) {
    std::error_code ended;
    for (std::filesystem::directory_iterator thread(folder_of(process) / "task", ended), end; thread != end;
         thread.increment(ended)) {
        std::ifstream file(thread->path() / name);
        visit(file);
    }
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    for_each_thread_file(parent, "children", [&](std::istream& file) {
        for (pid_t child = 0; file >> child;) children.push_back(child);
    });
    return children;
}

std::vector<pid_t> descendants_of(pid_t ancestor) {
    std::vector<pid_t> family = children_of(ancestor);
    for (std::size_t i = 0; i < family.size(); ++i)
        std::ranges::copy(children_of(family[i]), std::back_inserter(family));
    return family;
}

std::uint64_t peak_memory_bytes(pid_t process) {
    std::ifstream status(folder_of(process) / "status");
    constexpr std::string_view key = "VmHWM:";
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(key)) return std::stoull(line.substr(key.size())) * 1024;
    }
    return 0;
}

Seconds time_kept_waiting(pid_t process) {
    std::chrono::nanoseconds longest{};
    for_each_thread_file(process, "schedstat", [&](std::istream& file) {
        std::int64_t running = 0;
        std::int64_t waiting = 0;
        if (file >> running >> waiting) longest = std::max(longest, std::chrono::nanoseconds(waiting));
    });
    return longest;
}

}  // namespace puri::process
