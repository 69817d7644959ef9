#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "os/usage.hpp"

namespace puri::process {

struct MemoryGauges {
    std::function<std::uint64_t(os::ProcessId)> peak_bytes = os::peak_bytes_of, share_bytes = os::share_bytes_of;
};

/// Whether one has ever had more than this in RAM, or they have together now. Pages that they share count once.
[[nodiscard]] bool use_more_memory_than(std::span<const os::ProcessId> processes, std::uint64_t bytes,
                                        const MemoryGauges& gauges = {});

}  // namespace puri::process
