#pragma once

#include <memory>

#include "check/run/executor.hpp"

namespace puri::check {

/// One of a problem's own programs.
struct Helper {
    Text name;
    std::shared_ptr<Executor> executor;
};

/// What a helper may take for one input. A reference gets more where the problem's own limit is high.
inline constexpr Seconds helper_time_limit{10};

}  // namespace puri::check
