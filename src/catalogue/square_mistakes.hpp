#pragma once

#include "catalogue/rows.hpp"

namespace puri::catalogue::square {

[[nodiscard]] std::vector<RowsProblem::Mistake> known_mistakes();

}  // namespace puri::catalogue::square
