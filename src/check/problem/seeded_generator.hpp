#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "check/problem/case_source.hpp"
#include "check/problem/helper.hpp"

namespace puri::check {

/// The seed that a generator gets for one case of a search. It fits an int.
[[nodiscard]] std::uint32_t seed_for_case(std::uint64_t seed, std::uint64_t index);

/// Cases from one seed after another, without repeats.
[[nodiscard]] std::unique_ptr<CaseSource> seeded_cases(const Text& name,
                                                       std::function<std::string(std::uint32_t seed)> generate,
                                                       std::uint64_t seed);

/// The same, from a program that takes the seed as its first argument.
[[nodiscard]] std::unique_ptr<CaseSource> seeded_generator(const Helper& generator, Form form, std::uint64_t seed);

}  // namespace puri::check
