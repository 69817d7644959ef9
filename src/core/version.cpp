#include <hwy/targets.h>

#include <cstdint>
#include <puri/version.hpp>

namespace puri {

std::string_view version() noexcept {
    return PURI_VERSION;
}

std::string_view vector_target() noexcept {
    // Highway gives the better target the lower bit.
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    const std::int64_t best = usable & -usable;
    return best == HWY_AVX3 ? "AVX-512" : hwy::TargetName(best);
}

}  // namespace puri
