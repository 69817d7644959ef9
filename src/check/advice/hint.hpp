#pragma once

#include <cstdint>
#include <optional>

#include "check/search/judge.hpp"

namespace puri::check {

/// Names a known mistake if the evidence points to it. For a wrong answer, the mistake must explain the failure and
/// the solution's answers on a spread of the small cases as well, since one tiny input fits almost any mistake.
[[nodiscard]] std::optional<Text> find_hint(Judge& judge, const Trial& failure, std::uint64_t seed);

}  // namespace puri::check
