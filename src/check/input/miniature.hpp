// A large input made again at a small size, so that the two differ in nothing but size.
#pragma once

#include <cstddef>
#include <optional>

#include "check/input/choices.hpp"

namespace puri::check {

/// Replays the generator with the same numbers, but halves those that set a length until the input has at most
/// `most_bytes`. Gives nothing if the input cannot be made that short.
[[nodiscard]] std::optional<RecordedInput> miniature_of(const Steering& steering, std::size_t most_bytes);

}  // namespace puri::check
