#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "check/problem/case_source.hpp"
#include "check/problem/helper.hpp"
#include "check/search/budget.hpp"

namespace puri::check {

/// The seed that a generator gets for one case of a search. It fits an int.
[[nodiscard]] std::uint32_t seed_for_case(std::uint64_t seed, std::uint64_t index);

/// Gives one input for each seed.
using SeededInputs = std::function<std::vector<std::string>(std::span<const std::uint32_t> seeds)>;

/// Up to `cases` different inputs, from one seed after another.
[[nodiscard]] std::unique_ptr<CaseSource> seeded_cases(const Text& name, SeededInputs generate, std::uint64_t seed,
                                                       std::size_t cases, const Budget& budget);

/// The same, from a program that takes the seed as its first argument.
[[nodiscard]] std::unique_ptr<CaseSource> seeded_generator(const Helper& generator, Form form, std::uint64_t seed,
                                                           const Budget& budget);

}  // namespace puri::check
