// A large input made again at a small size, so that the two differ in nothing but size.
#pragma once

#include <cstddef>
#include <optional>

#include "check/input/choices.hpp"

namespace puri::check {

/// Replays the generator with the same numbers, except that those which set the input's lengths are halved until it
/// has at most `most_bytes`. Nothing if it cannot be made so short.
[[nodiscard]] std::optional<RecordedInput> miniature_of(const Steering& steering, std::size_t most_bytes);

}  // namespace puri::check
