#pragma once

#include "catalogue/rows.hpp"

namespace puri::check::square {

[[nodiscard]] std::vector<RowsProblem::Mistake> known_mistakes();

}  // namespace puri::check::square
