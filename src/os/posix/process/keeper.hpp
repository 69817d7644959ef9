// A small process that stands between puri and a child. It kills the child and all its descendants when the child ends
// or puri lets go, as puri also does by dying.
#pragma once

#include <sys/resource.h>

#include <array>
#include <cstdint>

namespace puri::os {

/// Everything is prepared before the fork, after which nothing may allocate.
struct KeeperPlan {
    char* const* arguments;
    char* const* environment;
    const char* folder;
    rlim_t max_data_bytes, max_stack_bytes;
    std::array<int, 3> standard_streams;
    int control;   ///< A socket. The keeper writes a KeeperReport to it, and takes its end as the order to stop.
    int starting;  ///< Stays open only until the child has become the program.
    bool is_confined;
};

struct KeeperReport {
    int start_error;               ///< An errno value if the program could not be started, else 0.
    int status;                    ///< As from wait().
    std::uint64_t peak_bytes = 0;  ///< 0 if it is not known.
};

/// Call this in a process just forked.
[[noreturn]] void become_keeper(const KeeperPlan& plan);

}  // namespace puri::os
