#include "check/problem/plans.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "check/problem/seeded_generator.hpp"

namespace puri::check {
namespace {

constexpr std::size_t tiny_turns = 32;

}  // namespace

Plan SmallPlans::plan_for(std::size_t turn) {
    constexpr std::array<std::uint64_t, 6> chance_scales{4, 8, 16, 6, 12, 32};
    constexpr std::array<std::uint64_t, 8> mixed_scales{2, 3, 4, 5, 7, 10, 14, 20};
    Plan plan{.seed = seed_for_case(seed_, turn), .max_choices = cap_};
    // Where a size went unrecognised, chance makes huge inputs, which are abandoned at great cost.
    const bool chance_is_wasteful = chance_abandoned_ > 4 + (chance_tries_ / 4);
    // The other strategies have few ways to fill a tiny input, so chance gets three turns of four at first.
    const bool is_for_chance = chance_is_wasteful ? turn % 64 == 0 : turn % 2 == 0 || (turn < 600 && turn % 4 == 1);
    if (turn >= tiny_turns && is_for_chance) {
        plan.style = "chance";
        plan.scale = chance_scales.at(chance_tries_ % chance_scales.size());
        plan.seed = seed_for_case(seed_, chance_tries_++);  // consecutive seeds step through a whole range
    } else if (turn < tiny_turns || (turn < 2000 && turn % 8 == 3)) {
        plan.style = "tiny";
        plan.scale = turn == 0 ? 0 : 1 + std::min<std::uint64_t>(turn / 32, 4);
    } else {
        plan.style = "mixed";
        plan.scale = mixed_scales.at((turn / 8) % std::min(mixed_scales.size(), 2 + (turn / 100)));
    }
    return plan;
}

std::vector<Plan> SmallPlans::next_batch(Phase phase) {
    // With no input so far, the cap is still rising towards what the generator needs.
    if (tally_.is_complete() && tally_.cases() > 0) return {};
    std::size_t end = tally_.tries() + tally_.next_batch(most_at_once_);
    if (phase == Phase::tiny) end = std::min(end, tiny_turns);
    std::vector<Plan> plans;
    for (std::size_t turn = tally_.tries(); turn < end; ++turn) plans.push_back(plan_for(turn));
    return plans;
}

bool SmallPlans::hear(const Plan& plan, const GeneratorResponse& response) {
    if (response.kind == GeneratorResponse::Kind::done) {
        abandoned_in_a_row_ = 0;
        return tally_.add(response.recorded.input, work_of(response.recorded.input.size(), response.choice_count));
    }
    tally_.add_failed_try(plan.max_choices);
    if (plan.style == "chance") ++chance_abandoned_;
    // One such run was probably a retry loop that was fed equal numbers. Many mean that the cap is too low.
    if (++abandoned_in_a_row_ >= (tally_.cases() == 0 ? 4U : 32U) && plan.max_choices == cap_) cap_ *= 4;
    return false;
}

// Each scale is four times the last, and gets fewer turns.
bool LargePlans::has_more_growing() {
    if (turn_ == 1 && !can_grow_) return false;  // this scale is as large as the largest
    const std::uint64_t turns = std::clamp<std::uint64_t>(4000 / scale_, 1, 30) * budget_.rounds;
    if (turn_ < turns && work_ < budget_.large_work / 8) return true;
    // The middle sizes only make a failure cheaper to find, so those that are costly themselves are left out.
    if (work_of_first_ > budget_.large_work / 40 || scale_ >= full_scale / 16) return false;
    scale_ *= 4;
    turn_ = usual_choices_ = work_ = 0;
    return true;
}

std::optional<Plan> LargePlans::next(Phase phase) {
    if (phase == Phase::largest && std::exchange(scale_, full_scale) != full_scale) turn_ = usual_choices_ = work_ = 0;
    const bool has_more_largest =
        turn_ < budget_.least_largest_cases || (turn_ < budget_.largest_cases && work_ < budget_.large_work);
    if (phase == Phase::largest ? !has_more_largest : !has_more_growing()) return std::nullopt;

    // The first of each scale shows how many choices are usual there.
    constexpr std::array<std::string_view, 5> styles{"anywhere", "top", "bottom", "rising", "falling"};
    constexpr std::uint64_t first_index = 90'000;  // beyond those of the small cases
    const std::string_view style = turn_ < styles.size() ? styles.at(turn_) : "mixed";
    ++turn_;
    return Plan{style, scale_, seed_for_case(seed_, first_index + requests_++), usual_choices_,
                usual_choices_ == 0 ? 0 : (8 * usual_choices_) + 1000};
}

void LargePlans::hear(const GeneratorResponse& response) {
    const std::uint64_t work = work_of(response.recorded.input.size(), response.choice_count);
    work_ += work;
    if (turn_ > 1) return;
    usual_choices_ = response.choice_count;
    work_of_first_ = work;
    can_grow_ = response.can_grow;
}

void SlowShapeWatch::hear(const Plan& plan, std::size_t bytes, const CaseTimes& times) {
    constexpr Seconds above_noise{0.01};
    const double seconds_a_byte = times.solution.count() / static_cast<double>(bytes);
    if (times.solution < above_noise || times.solution < 5 * times.reference) return;
    is_urgent_ = times.solution > times.limit / 100;
    if (seconds_a_byte <= seconds_a_byte_) return;
    seconds_a_byte_ = seconds_a_byte;
    slowest_ = plan;
}

std::optional<Plan> SlowShapeWatch::take_probe(Phase phase) {
    if (!slowest_ || (!is_urgent_ && phase != Phase::largest) || std::exchange(is_taken_, true)) return std::nullopt;
    // The cap ends a loop that this shape feeds with equal numbers.
    return Plan{slowest_->style, LargePlans::full_scale, slowest_->seed, SmallPlans::greatest_cap / 2,
                2 * SmallPlans::greatest_cap};
}

}  // namespace puri::check
