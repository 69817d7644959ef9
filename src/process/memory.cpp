#include "process/memory.hpp"

#include <algorithm>
#include <vector>

namespace puri::process {

bool use_more_memory_than(std::span<const os::ProcessId> processes, std::uint64_t bytes, const MemoryGauges& gauges) {
    std::uint64_t peaks = 0;
    for (const os::ProcessId process : processes) {
        const std::uint64_t peak = gauges.peak_bytes(process);
        if (peak > bytes) return true;
        peaks += peak;
    }
    if (peaks <= bytes) return false;
    // Shares are read only now, since the kernel walks every page for them. They are read one after another, so a
    // process that ends meanwhile is counted once itself and again in the grown share of another. Therefore all are
    // read twice, and each counts with the lesser reading.
    std::vector<std::uint64_t> first(processes.size());
    std::ranges::transform(processes, first.begin(), gauges.share_bytes);
    std::uint64_t shares = 0;
    for (std::size_t i = 0; i < processes.size(); ++i) shares += std::min(first[i], gauges.share_bytes(processes[i]));
    return shares > bytes;
}

}  // namespace puri::process
