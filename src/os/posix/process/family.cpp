#include "os/posix/process/family.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>

namespace puri::os {

std::vector<pid_t> descendants_of(pid_t ancestor) {
    std::vector<pid_t> family = children_of(ancestor);
    for (std::size_t i = 0; i < family.size(); ++i)
        std::ranges::copy(children_of(family[i]), std::back_inserter(family));
    return family;
}

std::optional<Seconds> processor_time_of_family() {
    if (!can_watch_processes()) return std::nullopt;
    const std::vector<pid_t> descendants = descendants_of(::getpid());
    Seconds time = processor_time_of(::getpid());
    for (const pid_t process : descendants) time += processor_time_of(process);
    return time;
}

}  // namespace puri::os
