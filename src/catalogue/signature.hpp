#pragma once

#include <span>
#include <string_view>

#include "check/problem/facts.hpp"

namespace puri::catalogue {

/// Whether the source, in any language, has a `solution` whose parameters have just these names, in this order.
[[nodiscard]] bool has_signature(std::string_view source, std::span<const check::ParameterFacts> parameters);

}  // namespace puri::catalogue
