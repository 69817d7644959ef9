// Which inputs a steered generator is asked for. These classes only decide: they run nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "check/problem/case_source.hpp"
#include "check/problem/generator_channel.hpp"
#include "check/problem/tally.hpp"
#include "check/search/budget.hpp"

namespace puri::check {

/// First the very smallest inputs. Then about half are plain chance at a small size, and the rest seek boundaries
/// and repeats: each of the two finds faults that the other seldom meets.
class SmallPlans {
public:
    static constexpr std::uint64_t greatest_cap = 4'096'000;

    SmallPlans(std::uint64_t seed, const Budget& budget)
        : seed_(seed), most_at_once_(budget.batch_cases), tally_(budget.small_cases, budget.small_work) {}

    /// Empty once the phase, `tiny` or `small`, is over. Each response must be heard before the next call.
    [[nodiscard]] std::vector<Plan> next_batch(Phase phase);

    /// Returns whether the response holds a new input.
    bool hear(const Plan& plan, const GeneratorResponse& response);

    /// Whether the generator has been abandoned again and again, even under the greatest cap.
    [[nodiscard]] bool never_ends() const { return cap_ > greatest_cap; }

    [[nodiscard]] Tally& tally() { return tally_; }

private:
    [[nodiscard]] Plan plan_for(std::size_t turn);

    std::uint64_t seed_;
    std::size_t most_at_once_;
    Tally tally_;
    std::uint64_t cap_ = 4000;
    std::size_t abandoned_in_a_row_ = 0, chance_tries_ = 0, chance_abandoned_ = 0;
};

/// Inputs of ever greater scale, and then those at the generator's own bounds.
class LargePlans {
public:
    static constexpr std::uint64_t full_scale = std::uint64_t{1} << 62U;

    LargePlans(std::uint64_t seed, const Budget& budget) : seed_(seed), budget_(budget) {}

    /// Nothing once the phase, `growing` or `largest`, is over. Each response must be heard before the next call.
    [[nodiscard]] std::optional<Plan> next(Phase phase);

    void hear(const GeneratorResponse& response);

private:
    [[nodiscard]] bool has_more_growing();

    std::uint64_t seed_;
    Budget budget_;
    std::uint64_t scale_ = 50, usual_choices_ = 0, work_ = 0, work_of_first_ = 0;
    std::size_t turn_ = 0, requests_ = 0;
    bool can_grow_ = true;
};

/// Watches the times of the growing inputs for a shape on which the solution is slow, to try it at the full size.
class SlowShapeWatch {
public:
    void hear(const Plan& plan, std::size_t bytes, const CaseTimes& times);

    /// Gives a plan only once. If the solution is plainly slow that is at once, since each size on the way would only
    /// keep the user waiting. Otherwise it is in the last phase.
    [[nodiscard]] std::optional<Plan> take_probe(Phase phase);

private:
    std::optional<Plan> slowest_;
    double seconds_a_byte_ = 0;
    bool is_urgent_ = false, is_taken_ = false;
};

}  // namespace puri::check
