#pragma once

#include <array>

#include "os/windows/process/job.hpp"

namespace puri::os {

/// Starts the program in the job, with these inheritable handles as its standard streams, and no others of ours.
/// Throws a Failure.
[[nodiscard]] Handle start_in(Job& job, const Launch& launch, std::array<HANDLE, 3> standard_streams);

}  // namespace puri::os
