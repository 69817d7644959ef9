#include "native/limits.hpp"

#include "native/languages/toolchain.hpp"

namespace puri::check {

Limits LimitTerms::for_file(const std::string& file) const {
    const Toolchain* toolchain = find_toolchain(file);
    const Allowance allowance = toolchain != nullptr ? toolchain->allowance : Allowance();
    Limits limits = base;
    if (time == LimitBasis::with_allowance) limits.time = (allowance.time_factor * base.time) + allowance.extra_time;
    if (memory == LimitBasis::with_allowance)
        limits.memory_mb = (allowance.memory_factor * base.memory_mb) + allowance.extra_mb;
    return limits;
}

}  // namespace puri::check
