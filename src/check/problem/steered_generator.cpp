#include "check/problem/steered_generator.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "check/problem/oracle.hpp"
#include "check/problem/plans.hpp"
#include "check/problem/seeded_generator.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

using ResponseKind = GeneratorResponse::Kind;

// It must take numbers from us, and from nowhere else: the same numbers must give the same input.
bool obeys_steering(const GeneratorChannel& channel, std::uint64_t seed) {
    constexpr std::uint64_t trials = 4;
    std::vector<Plan> plans;
    plans.reserve(2 * trials);
    for (std::uint64_t i = 0; i < 2 * trials; ++i)
        plans.push_back({"anywhere", 3, seed_for_case(seed, i / 2), 0, 20'000});
    const std::vector<GeneratorResponse> responses = channel.generate(plans, helper_time_limit);
    for (std::size_t i = 0; i < responses.size(); i += 2) {
        if (responses[i].kind == ResponseKind::unsteerable ||
            responses[i].recorded.input != responses[i + 1].recorded.input)
            return false;
    }
    return std::ranges::any_of(responses, [](const GeneratorResponse& response) {
        return response.choice_count > 0 || response.kind == ResponseKind::abandoned;
    });
}

class SteeredGenerator final : public CaseSource {
public:
    SteeredGenerator(const Helper& generator, Form form, std::uint64_t seed, const Budget& budget)
        : channel_(generator, form), seed_(seed), budget_(budget), small_(seed, budget), large_(seed, budget) {}

    std::optional<Case> next(Phase phase) override {
        if (phase < Phase::tiny || phase == Phase::example) return std::nullopt;
        if (!std::exchange(is_examined_, true) && !obeys_steering(channel_, seed_)) stop_steering();
        std::optional<Case> found = phase <= Phase::small ? next_small(phase) : next_large(phase);
        return found || !unsteered_ ? std::move(found) : unsteered_->next(phase);
    }

    void hear_times(const CaseTimes& times) override { watch_.hear(latest_plan_, latest_bytes_, times); }

    [[nodiscard]] Text name() const override { return channel_.name(); }
    [[nodiscard]] std::size_t planned() const override { return budget_.small_cases; }

    [[nodiscard]] std::vector<Text> warnings() const override {
        if (!unsteered_) return {};
        std::vector<Text> all = unsteered_->warnings();
        if (all.empty()) all.push_back(say::generator_not_steered(name()));
        return all;
    }

private:
    void stop_steering() {
        const auto generate = [channel = channel_](auto seeds) { return channel.generate_unsteered(seeds); };
        unsteered_ = seeded_cases(name(), generate, seed_, budget_.small_cases, budget_);
    }

    std::optional<Case> next_small(Phase phase) {
        while (waiting_.empty() && !unsteered_) {
            const std::vector<Plan> plans =
                next_small_.empty() ? small_.next_batch(phase) : std::exchange(next_small_, {});
            if (plans.empty()) break;
            std::vector<GeneratorResponse> responses = channel_.generate(plans, helper_time_limit);
            for (std::size_t i = 0; i < plans.size() && !unsteered_; ++i) {
                if (responses[i].kind == ResponseKind::unsteerable) stop_steering();
                if (small_.hear(plans[i], responses[i])) waiting_.push_back(case_of(plans[i], std::move(responses[i])));
            }
            if (small_.never_ends())
                throw ProblemFault(say::generator_loops(name(), grouped(SmallPlans::greatest_cap)));
            next_small_ = small_.next_batch(phase);
            channel_.prefetch(next_small_, helper_time_limit);
        }
        if (waiting_.empty()) return std::nullopt;
        Case first = std::move(waiting_.front());
        waiting_.pop_front();
        return first;
    }

    std::optional<Case> next_large(Phase phase) {
        constexpr Seconds time_limit = 3 * helper_time_limit;
        if (std::exchange(large_phase_, phase) != phase) next_large_ = large_.next(phase);
        while (!unsteered_) {
            const std::optional<Plan> probe = watch_.take_probe(phase);
            const std::optional<Plan> plan = probe ? probe : next_large_;
            if (!plan) break;
            GeneratorResponse response = std::move(channel_.generate({&*plan, 1}, time_limit).front());
            if (!probe) {
                large_.hear(response);
                next_large_ = large_.next(phase);
                if (next_large_) channel_.prefetch({&*next_large_, 1}, time_limit);
            }
            if (response.kind == ResponseKind::unsteerable) stop_steering();
            if (response.kind != ResponseKind::done || (!probe && !small_.tally().is_new(response.recorded.input)))
                continue;
            latest_plan_ = *plan;
            latest_bytes_ = response.recorded.input.size();
            Case made = case_of(*plan, std::move(response));
            made.is_probe = probe.has_value();
            return made;
        }
        return std::nullopt;
    }

    [[nodiscard]] Case case_of(const Plan& plan, GeneratorResponse response) const {
        return {std::move(response.recorded.input), name(), channel_.steering_for(plan)};
    }

    GeneratorChannel channel_;
    std::uint64_t seed_;
    Budget budget_;
    SmallPlans small_;
    LargePlans large_;
    SlowShapeWatch watch_;
    bool is_examined_ = false;
    std::unique_ptr<CaseSource> unsteered_;
    std::deque<Case> waiting_;
    // What the generator is working on meanwhile.
    std::vector<Plan> next_small_;
    std::optional<Plan> next_large_;
    Phase large_phase_ = Phase::small;
    Plan latest_plan_;
    std::size_t latest_bytes_ = 0;
};

}  // namespace

std::unique_ptr<CaseSource> steered_generator(const Helper& generator, Form form, std::uint64_t seed,
                                              const Budget& budget) {
    return std::make_unique<SteeredGenerator>(generator, form, seed, budget);
}

}  // namespace puri::check
