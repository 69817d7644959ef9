#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "catalogue/cases/maker.hpp"

namespace puri::catalogue {

[[nodiscard]] Recipe small_recipe(const Description& problem, std::size_t turn, std::uint64_t seed);

/// The simplest inputs in order, and then small ones that are full of coincidences.
class SmallCases {
public:
    SmallCases(CaseMaker& maker, std::uint64_t first_seed) : maker_(&maker), seed_(first_seed) {}

    std::optional<check::Case> next_simplest();
    std::optional<check::Case> next_by_chance();

private:
    void advance_ranks(const std::vector<Int>& greatest_ranks);

    CaseMaker* maker_;
    std::uint64_t seed_;
    std::deque<std::vector<Int>> waiting_ranks_{1};
    std::size_t turns_ = 0;
    bool can_list_all_ = true;
};

}  // namespace puri::catalogue
