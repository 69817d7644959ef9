// A problem folder's metadata.yaml.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/problem/from_files.hpp"

namespace puri::native {

inline constexpr std::size_t max_metadata_bytes = std::size_t{256} << 10U;

using check::Metadata;

/// Keys of other tools are ignored. Throws a Failure that gives `name`, the line and the cause.
[[nodiscard]] Metadata parse_metadata(const Text& name, std::string_view yaml);

/// Nothing unless it is a number from 0 to 1.
[[nodiscard]] std::optional<double> parse_tolerance(std::string_view text);

}  // namespace puri::native
