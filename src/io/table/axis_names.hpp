#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace puri::io {

/// The columns that a header offers for the axis 'x' or 'y'. A column named just that wins over looser matches
/// such as "X (m)", "pos_x", "posX", "xcoord" and "x좌표".
[[nodiscard]] std::vector<std::size_t> columns_for_axis(std::span<const std::string> names, char axis);

}  // namespace puri::io
