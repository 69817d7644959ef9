// A process of low integrity can write only where a label allows it. That leaves it the network, the folder LocalLow
// and disks that have no labels, so this confinement is not complete.
#pragma once

#include <filesystem>

#include "os/windows/process/handle.hpp"

namespace puri::os {

/// Our own rights, but of low integrity.
[[nodiscard]] Handle low_integrity_token();

/// Lets such a process change what is in the folder.
void open_to_low_integrity(const std::filesystem::path& folder);

/// For an object that only this user may use, at any integrity.
[[nodiscard]] SECURITY_ATTRIBUTES open_to_low_integrity();

}  // namespace puri::os
