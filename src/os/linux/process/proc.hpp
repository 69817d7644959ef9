// The readings of /proc for kernels that keep less in it than most do.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace puri::os {

/// For a kernel that keeps no lists of children, this asks every process for its parent.
[[nodiscard]] std::vector<pid_t> children_by_scanning(pid_t parent);

/// From a process's folder. gVisor reports no peak, and there it is what is in RAM now.
[[nodiscard]] std::uint64_t peak_bytes_in(const std::filesystem::path& folder);

}  // namespace puri::os
