#include "catalogue/cases/small_cases.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/phrases/catalogue.hpp"

namespace puri::catalogue {

// Plain chance finds faults that the strategies seldom meet, so it gets a third of the turns.
Recipe small_recipe(const Description& problem, std::size_t turn, std::uint64_t seed) {
    constexpr std::array<int, 11> growths{2, 3, 4, 5, 3, 6, 8, 4, 11, 15, 20};
    const int growth = std::min({growths.at(turn % growths.size()), problem.small_growth, problem.most_growth});
    return {seed, turn % 3 == 0 ? Strategy::anywhere : Strategy::mixed, growth};
}

// Lists of ranks come in the order of their sums. Each list has one parent, whose last rank is one less.
void SmallCases::advance_ranks(const std::vector<Int>& greatest_ranks) {
    const std::vector<Int> ranks = std::move(waiting_ranks_.front());
    waiting_ranks_.pop_front();
    for (std::size_t i = std::max<std::size_t>(ranks.size(), 1) - 1; i < greatest_ranks.size(); ++i) {
        const bool is_greatest = (i < ranks.size() ? ranks[i] : 0) >= greatest_ranks[i];
        if (is_greatest || waiting_ranks_.size() >= maker_->budget.catalogue_cases) continue;
        std::vector<Int>& child = waiting_ranks_.emplace_back(ranks);
        child.resize(i + 1);
        ++child.back();
    }
}

std::optional<check::Case> SmallCases::next_simplest() {
    const Description& problem = *maker_->problem;
    const check::Tally& tally = maker_->tally;
    const std::size_t all_cases = maker_->budget.catalogue_cases;
    while (!waiting_ranks_.empty() && !tally.is_complete() && (tally.tries() < all_cases / 8 || can_list_all_)) {
        // A size that is the whole input is worth counting through, far past the small ones.
        RankChooser chooser(waiting_ranks_.front(),
                            problem.is_exponential ? problem.small_growth : problem.most_growth);
        std::optional<check::Case> made = maker_->make({&problem}, chooser, say::simplest_inputs());
        double inputs = 1;
        for (const Int rank : chooser.greatest_ranks()) inputs *= static_cast<double>(rank) + 1;
        can_list_all_ = can_list_all_ && inputs <= static_cast<double>(all_cases) && chooser.made() <= 3;
        advance_ranks(chooser.greatest_ranks());
        if (made) return made;
    }
    return std::nullopt;
}

std::optional<check::Case> SmallCases::next_by_chance() {
    constexpr std::size_t least_turns = 200;
    const Description& problem = *maker_->problem;
    while (!maker_->tally.is_complete() || turns_ < std::min(least_turns, maker_->budget.catalogue_cases)) {
        const std::size_t turn = turns_++;
        const Order order{Maker::for_turn(problem, turn), small_recipe(problem, turn, ++seed_)};
        if (std::optional<check::Case> made = maker_->make(order, say::small_inputs())) return made;
    }
    return std::nullopt;
}

}  // namespace puri::catalogue
