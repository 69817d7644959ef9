// Other libraries' ways of doing the same. Each adds nothing unless its Debian package was there at build time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "compare.hpp"
#include "support/mask.hpp"

namespace puri::benchmark {

void add_square_peers(const testing::Mask& mask, std::vector<Baseline>& baselines);
void add_rect_peers(const testing::Mask& mask, std::vector<Baseline>& baselines);
void add_sequence_peers(const std::vector<std::int64_t>& values, std::vector<Baseline>& baselines);

}  // namespace puri::benchmark
