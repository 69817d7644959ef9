#pragma once

#include "catalogue/rows.hpp"

namespace puri::catalogue::tree {

inline constexpr int max_nodes = 10'000;
inline constexpr int max_levels = 1000;
inline constexpr int max_coordinate = 100'000;

void list_cases(CaseList& cases);

[[nodiscard]] std::vector<ScalableShape> scalable_shapes();

}  // namespace puri::catalogue::tree
