// Goes with ../libproc.h.
#pragma once

#include <cstdint>

struct mach_timebase_info_data_t {  // NOLINT(readability-identifier-naming): Apple's name
    std::uint32_t numer, denom;
};

inline int mach_timebase_info(mach_timebase_info_data_t* tick) {
    *tick = {1, 1};
    return 0;
}
