#pragma once

#include "catalogue/rows.hpp"

namespace puri::catalogue::square {

inline constexpr int max_side = 1000;

void list_cases(CaseList& cases);

[[nodiscard]] std::vector<ScalableShape> scalable_shapes();

}  // namespace puri::catalogue::square
