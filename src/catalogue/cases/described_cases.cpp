#include "catalogue/cases/described_cases.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "catalogue/cases/choosers.hpp"
#include "catalogue/rules/legality.hpp"
#include "check/input/arguments.hpp"
#include "check/problem/tally.hpp"
#include "text/phrases/catalogue.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace {

using check::Case;
using check::Phase;

// One of a problem's generators: its own or its rules, or a shape.
struct Maker {
    const Description* problem;
    const Shape* shape = nullptr;

    // Nothing if these choices lead to no legal input.
    [[nodiscard]] std::optional<List> make(Chooser& chooser) const {
        try {
            const Generator generator = shape != nullptr ? shape->make : problem->generator;
            List arguments = generator != nullptr ? generator(chooser) : make_by_rules(*problem, chooser);
            if (is_legal(*problem, arguments)) return arguments;
        } catch (const DeadEnd&) {  // NOLINT(bugprone-empty-catch): the same as an input that is not legal
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<check::RecordedInput> record(RecordingChooser&& chooser) const {
        const std::optional<List> arguments = make(chooser);
        if (!arguments) return std::nullopt;
        return check::RecordedInput{input_for(*problem, *arguments), chooser.choices()};
    }

    [[nodiscard]] check::Steering steering(const Recipe& recipe) const {
        return {[*this, recipe] { return record(StrategyChooser(recipe)); },
                [*this, recipe](std::span<const check::Choice> choices) {
                    return record(ReplayChooser(choices, recipe.growth));
                }};
    }
};

// Gives lists of ranks in the order of their sums. Each list has one parent, whose last rank is one less.
class RankOrder {
public:
    [[nodiscard]] bool is_over() const { return waiting_.empty(); }
    [[nodiscard]] std::span<const Int> current() const { return waiting_.front(); }

    void advance(std::span<const Int> greatest_ranks, std::size_t most_waiting) {
        const std::vector<Int> ranks = std::move(waiting_.front());
        waiting_.pop_front();
        for (std::size_t i = std::max<std::size_t>(ranks.size(), 1) - 1; i < greatest_ranks.size(); ++i) {
            if ((i < ranks.size() ? ranks[i] : 0) >= greatest_ranks[i] || waiting_.size() >= most_waiting) continue;
            std::vector<Int>& child = waiting_.emplace_back(ranks);
            child.resize(i + 1);
            ++child.back();
        }
    }

private:
    std::deque<std::vector<Int>> waiting_{1};
};

struct Order {
    Maker maker;
    Recipe recipe;
};

class DescribedCases final : public check::CaseSource {
public:
    DescribedCases(const Description& problem, std::uint64_t seed, const check::Budget& budget)
        : problem_(&problem),
          seed_(seed << 32U),
          budget_(budget.with_effort(problem.effort)),
          tally_(budget_.catalogue_cases, budget_.small_work) {}

    std::optional<Case> next(Phase phase) override {
        if (std::exchange(phase_, phase) != phase) begin(phase);
        switch (phase) {
            case Phase::tiny: return next_simplest();
            case Phase::small: return next_small();
            case Phase::growing:
            case Phase::largest: return next_large();
            default: return next_listed(phase == Phase::beyond_judge ? beyond_judge_ : examples_);
        }
    }

    [[nodiscard]] Text name() const override { return {}; }
    [[nodiscard]] std::size_t planned() const override { return budget_.catalogue_cases; }

private:
    void begin(Phase phase) {
        if (phase == Phase::example) list_examples();
        if (phase == Phase::growing) order_growing();
        if (phase == Phase::largest) order_largest();
    }

    void list_examples() {
        for (std::string& input : examples_of(*problem_)) {
            if (tally_.add(input, 0)) examples_.push_back({std::move(input), say::official_example()});
        }
    }

    static std::optional<Case> next_listed(std::deque<Case>& cases) {
        if (cases.empty()) return std::nullopt;
        Case first = std::move(cases.front());
        cases.pop_front();
        return first;
    }

    // Nothing if the input is not legal, is not new, or must wait for the last phase.
    std::optional<Case> make_case(const Maker& maker, RecordingChooser& chooser, const Text& origin) {
        constexpr std::size_t most_beyond_judge = 200;
        const std::optional<List> arguments = maker.make(chooser);
        Case made{arguments ? input_for(*problem_, *arguments) : "",
                  maker.shape != nullptr ? text_of(maker.shape->name) : origin};
        latest_work_ = check::work_of(made.input.size(), chooser.work());
        if (!arguments) tally_.add_failed_try(latest_work_);
        if (!arguments || !tally_.add(made.input, latest_work_)) return std::nullopt;
        if (!is_beyond_judge(*problem_, *arguments)) return made;
        if (beyond_judge_.size() < most_beyond_judge || phase_ == Phase::largest)
            beyond_judge_.push_back(std::move(made));
        return std::nullopt;
    }

    std::optional<Case> make_case(const Order& order, const Text& origin) {
        StrategyChooser chooser(order.recipe);
        std::optional<Case> made = make_case(order.maker, chooser, origin);
        if (made) made->steering = order.maker.steering(order.recipe);
        can_grow_ = can_grow_ || chooser.was_held_down();
        return made;
    }

    std::optional<Case> next_simplest() {
        const std::size_t most_tries = budget_.catalogue_cases / 8;
        while (!ranks_.is_over() && !tally_.is_complete() && (tally_.tries() < most_tries || can_list_all_)) {
            // A size that is the whole input is worth counting through, far past the small ones.
            RankChooser chooser(ranks_.current(),
                                problem_->is_exponential ? problem_->small_growth : problem_->most_growth);
            std::optional<Case> made = make_case({problem_}, chooser, say::simplest_inputs());
            double inputs = 1;
            for (const Int rank : chooser.greatest_ranks()) inputs *= static_cast<double>(rank) + 1;
            can_list_all_ =
                can_list_all_ && inputs <= static_cast<double>(budget_.catalogue_cases) && chooser.made() <= 3;
            ranks_.advance(chooser.greatest_ranks(), budget_.catalogue_cases);
            if (made) return made;
        }
        return std::nullopt;
    }

    // The shapes share every other turn.
    [[nodiscard]] Maker maker_for(std::size_t turn) const {
        const std::vector<Shape>& shapes = problem_->shapes;
        return {problem_, turn % 2 == 0 || shapes.empty() ? nullptr : &shapes[turn / 2 % shapes.size()]};
    }

    // Plain chance finds faults that the strategies seldom meet, so it gets a third of the turns.
    std::optional<Case> next_small() {
        constexpr std::array<Int, 11> growths{2, 3, 4, 5, 3, 6, 8, 4, 11, 15, 20};
        constexpr std::size_t least_turns = 200;
        while (!tally_.is_complete() || small_turns_ < std::min(least_turns, budget_.catalogue_cases)) {
            const std::size_t turn = small_turns_++;
            const Int growth =
                std::min({growths.at(turn % growths.size()), Int{problem_->small_growth}, Int{problem_->most_growth}});
            const Recipe recipe{++seed_, turn % 3 == 0 ? Strategy::anywhere : Strategy::mixed, growth};
            if (std::optional<Case> made = make_case({maker_for(turn), recipe}, say::small_inputs())) return made;
        }
        return std::nullopt;
    }

    void order_growing() {
        constexpr Int most_single_steps = 12;
        if (!std::exchange(can_grow_, false)) return;
        stage_work_ = 0;
        const bool is_exponential = problem_->is_exponential;
        const Int small = problem_->small_growth;
        growth_ = is_exponential ? std::max(growth_, small) + 1 : std::max(4 * growth_, 2 * small);
        if (growth_ >= problem_->most_growth || (is_exponential && growth_ > small + most_single_steps)) return;
        const auto turns =
            static_cast<std::size_t>(is_exponential ? 1 : std::clamp<Int>(8000 / growth_, 4, 200)) * budget_.rounds;
        // Whether the sizes can grow further shows only on inputs of the full size.
        for (std::size_t turn = 0; turn < turns; ++turn) {
            orders_.push_back(
                {maker_for(turn), {++seed_, turn % 3 == 0 ? Strategy::anywhere : Strategy::mixed, growth_, turn < 4}});
        }
    }

    void order_largest() {
        using enum Strategy;
        orders_.clear();
        stage_work_ = 0;
        const auto order = [this](const Shape* shape, Strategy strategy) {
            orders_.push_back({{problem_, shape}, {++seed_, strategy, problem_->most_growth, true}});
        };
        for (const Shape& shape : problem_->shapes) order(&shape, anywhere);
        for (const Strategy strategy : {anywhere, top, bottom, rising, falling}) order(nullptr, strategy);
        for (std::size_t turn = 0; turn < budget_.largest_cases; ++turn) order(maker_for(turn).shape, mixed);
        orders_at_any_cost_ = problem_->shapes.size() + budget_.least_largest_cases;
    }

    [[nodiscard]] bool can_afford_more() {
        if (phase_ == Phase::growing) return stage_work_ < budget_.large_work / 16;
        if (orders_at_any_cost_ == 0) return !problem_->is_exponential && stage_work_ < budget_.large_work;
        --orders_at_any_cost_;
        return true;
    }

    std::optional<Case> next_large() {
        while (!orders_.empty() && can_afford_more()) {
            const Order order = orders_.front();
            orders_.pop_front();
            std::optional<Case> made =
                make_case(order, phase_ == Phase::growing ? say::growing_inputs() : say::largest_inputs());
            stage_work_ += latest_work_;
            // The middle sizes only make a failure cheaper to find, so those that are costly themselves are left out.
            if (phase_ == Phase::growing && (orders_.empty() || !can_afford_more())) {
                orders_.clear();
                if (latest_work_ < budget_.large_work / 100) order_growing();
            }
            if (made) return made;
        }
        return std::nullopt;
    }

    const Description* problem_;
    std::uint64_t seed_;
    check::Budget budget_;
    check::Tally tally_;
    Phase phase_ = Phase::exhaustive;
    RankOrder ranks_;
    std::deque<Case> examples_, beyond_judge_;
    std::deque<Order> orders_;
    std::size_t small_turns_ = 0, orders_at_any_cost_ = 0;
    std::uint64_t latest_work_ = 0, stage_work_ = 0;
    Int growth_ = 0;
    bool can_list_all_ = true, can_grow_ = false;
};

}  // namespace

std::unique_ptr<check::CaseSource> cases_of(const Description& problem, std::uint64_t seed,
                                            const check::Budget& budget) {
    return std::make_unique<DescribedCases>(problem, seed, budget);
}

std::string input_of(const Example& example) {
    return check::compact_arguments(check::one_value_a_line(example.input));
}

std::vector<std::string> examples_of(const Description& problem) {
    std::vector<std::string> inputs;
    for (const Example& example : problem.examples) {
        if (!example.breaks_the_bounds) inputs.push_back(input_for(problem, arguments_in(input_of(example))));
    }
    return inputs;
}

}  // namespace puri::catalogue
