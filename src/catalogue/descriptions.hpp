#pragma once

#include <span>

#include "catalogue/rules/description.hpp"

namespace puri::catalogue {

/// One for each file in problems/, in the order of their numbers. The build writes the definition.
[[nodiscard]] std::span<const Description> descriptions();

}  // namespace puri::catalogue
