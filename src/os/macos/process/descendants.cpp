#include <libproc.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <span>

#include "os/posix/process/family.hpp"

namespace puri::os {
namespace {

constexpr std::size_t max_processes = 4096;

// Gives how many it has put into `room`.
std::size_t list_children(pid_t parent, std::span<pid_t> room) {
    if (room.empty()) return 0;
    const int bytes = ::proc_listpids(PROC_PPID_ONLY, static_cast<std::uint32_t>(parent), room.data(),
                                      static_cast<int>(room.size_bytes()));
    return static_cast<std::size_t>(std::max(bytes, 0)) / sizeof(pid_t);
}

}  // namespace

// A keeper here has only one child, so the order does not matter.
std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children(max_processes);
    children.resize(list_children(parent, children));
    return children;
}

// Every orphan goes to launchd. One that has also left its process group is out of reach.
void adopt_orphans() {}

// Each is stopped before its children are listed, and none is killed before all are, or they would be orphans.
void kill_own_descendants() {
    std::array<pid_t, max_processes> family{};
    std::size_t count = list_children(::getpid(), family);
    for (std::size_t i = 0; i < count; ++i) {
        ::kill(family[i], SIGSTOP);
        count += list_children(family[i], std::span(family).subspan(count));
    }
    for (const pid_t process : std::span(family).first(count)) ::kill(process, SIGKILL);
    while (::wait(nullptr) > 0) {
    }
}

void close_descriptors_from(int first) {
    constexpr int most_ever_open = 4096;  // the limit itself may be in the millions
    for (int descriptor = std::min(::getdtablesize(), most_ever_open); descriptor-- > first;) ::close(descriptor);
}

}  // namespace puri::os
