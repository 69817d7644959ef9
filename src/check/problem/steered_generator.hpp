// A generator whose random numbers we supply. Its executor takes one request as its input:
//
//   draw SEED STYLE SCALE USUAL CAP   make up the numbers; `record` in place of `draw` lists them too
//   replay SEED SITE VALUE ...        use these numbers
//   plain SEED                        leave its random numbers alone
//
// The numbers that set the input's size go up to SCALE, and STYLE says how the others are chosen. A run takes USUAL
// draws or so, and is given up past CAP; either may be 0 for unknown. The answer has a first line
//
//   done DRAWS HELD_BACK SITE VALUE ...   HELD_BACK is 1 if a greater scale could give a larger input
//   abandoned
//   unsteerable                           it reuses random numbers, by a seed or a saved state
//
// and then what the generator printed.
#pragma once

#include <cstdint>
#include <memory>

#include "check/problem/case_source.hpp"
#include "check/problem/helper.hpp"

namespace puri::check {

/// The smallest inputs first, then boundaries and repeats, then ever larger ones. A generator that turns out to draw
/// from elsewhere gets plain seeds instead.
[[nodiscard]] std::unique_ptr<CaseSource> steered_generator(const Helper& generator, Form form, std::uint64_t seed);

}  // namespace puri::check
