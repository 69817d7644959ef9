#include "catalogue/cases/described_cases.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>
#include <utility>

#include "catalogue/cases/described_input.hpp"
#include "catalogue/cases/maker.hpp"
#include "catalogue/cases/marks.hpp"
#include "catalogue/cases/simplest_inputs.hpp"
#include "catalogue/rules/legality.hpp"
#include "check/input/arguments.hpp"
#include "check/input/typed_arguments.hpp"
#include "check/problem/tally.hpp"
#include "text/phrases/catalogue.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace {

using check::Case;
using check::Phase;

class DescribedCases final : public check::CaseSource {
public:
    DescribedCases(const Description& problem, std::uint64_t seed, const check::Budget& budget, Int most_growth)
        : problem_(&problem),
          budget_(budget.with_effort(problem.effort)),
          most_growth_(problem.judged_growth ? std::min<Int>(most_growth, *problem.judged_growth) : most_growth),
          recipes_(seed, generator_of(problem), budget_),
          simplest_(problem, budget_),
          tally_(budget_.catalogue_cases, budget_.small_work),
          examples_(examples_of(problem)) {}

    std::optional<Case> next(Phase phase) override {
        switch (phase) {
            case Phase::tiny: return next_opening();
            case Phase::example: return next_example();
            case Phase::small: return next_small();
            case Phase::beyond_judge: return take_cheapest_beyond_judge();
            default: return next_large(phase);
        }
    }

    [[nodiscard]] check::Stop stop() const override { return tally_.stop().value_or(check::Stop::enough_cases); }
    [[nodiscard]] Text name() const override { return {}; }
    [[nodiscard]] std::size_t planned() const override { return budget_.catalogue_cases; }

private:
    // One try at an input.
    struct Attempt {
        std::optional<List> arguments;
        std::string input;
        std::uint64_t work = 0;
        Text origin;
        std::optional<check::Steering> steering;
        bool was_held_down = false;
    };

    [[nodiscard]] Attempt attempt_of(std::optional<List> arguments, std::uint64_t sum_of_sizes, Text origin) const {
        std::string input = arguments ? input_for(*problem_, *arguments) : "";
        const std::uint64_t work = check::work_of(input.size(), sum_of_sizes);
        return {std::move(arguments), std::move(input), work, std::move(origin)};
    }

    Attempt attempt_simplest() {
        auto [arguments, sum_of_sizes] = simplest_.next();
        return attempt_of(std::move(arguments), sum_of_sizes, say::simplest_inputs());
    }

    [[nodiscard]] Attempt attempt_by(Recipe recipe, const Text& origin, Int most_growth) const {
        const bool can_grow = recipe.growth < most_growth;
        recipe.growth = std::min(recipe.growth, most_growth);
        StrategyChooser chooser(recipe);
        std::optional<List> arguments = make_arguments(*problem_, recipe.shape, chooser);
        Attempt made = attempt_of(std::move(arguments), chooser.work(),
                                  recipe.shape ? text_of(problem_->shapes.at(*recipe.shape).name) : origin);
        made.steering = steering_for(*problem_, recipe, most_growth);
        made.was_held_down = can_grow && chooser.was_held_down();
        return made;
    }

    // Nothing if the input is held back for the last phase. It waits as text alone, which takes far less memory.
    std::optional<Case> case_of(List arguments, Attempt made, Phase phase) {
        Case found{std::move(made.input), std::move(made.origin), std::move(made.steering)};
        if (const Marks marks = marks_on(*problem_, arguments); marks.forgiveness.is_any()) {
            if (phase == Phase::largest || beyond_judge_.size() < budget_.most_beyond_judge)
                beyond_judge_.emplace(marks.excess_cost, std::move(found));
            return std::nullopt;
        }
        found.parsed = parsed_input(*problem_, std::move(arguments));
        return found;
    }

    std::optional<Case> count_small(Attempt made) {
        recipes_.hear_of_small(made.was_held_down);
        std::optional<List> arguments = std::move(made.arguments);
        if (!arguments) tally_.add_failed_try(made.work);
        if (!arguments || !tally_.add(made.input, made.work)) return std::nullopt;
        return case_of(std::move(*arguments), std::move(made), Phase::small);
    }

    std::optional<Case> next_opening() {
        while (simplest_.has_more() && tally_.tries() < check::Budget::opening_cases) {
            if (std::optional<Case> found = count_small(attempt_simplest())) return found;
        }
        return std::nullopt;
    }

    std::optional<Case> next_example() {
        while (next_example_ < examples_.size()) {
            const std::string& input = examples_[next_example_++];
            if (tally_.add(input, 0)) return Case{input, say::official_example()};
        }
        return std::nullopt;
    }

    std::optional<Case> next_small() {
        while (!tally_.stop() || tally_.tries() < std::min(budget_.least_catalogue_tries, budget_.catalogue_cases)) {
            // Where all inputs can be listed, chance would soon find little but repeats.
            const bool is_listing_all = simplest_.has_more() && simplest_.has_had_its_share();
            const std::optional<Recipe> recipe = is_listing_all ? std::nullopt : recipes_.next_small();
            if (!recipe && !simplest_.has_more()) continue;
            if (auto found =
                    count_small(recipe ? attempt_by(*recipe, say::small_inputs(), most_growth_) : attempt_simplest()))
                return found;
        }
        return std::nullopt;
    }

    // The largest are timed by themselves, so they are given even if the small cases had them.
    std::optional<Case> next_large(Phase phase) {
        const bool is_largest = phase == Phase::largest;
        while (const std::optional<Recipe> recipe = recipes_.next_large(phase)) {
            Attempt made =
                attempt_by(*recipe, is_largest ? say::largest_inputs() : say::growing_inputs(), most_growth_);
            recipes_.hear_of_large(made.work, made.was_held_down);
            std::optional<List> arguments = std::move(made.arguments);
            const bool is_new = is_largest ? largest_seen_.insert(std::hash<std::string>()(made.input)).second
                                           : tally_.is_new(made.input);
            if (!arguments || !is_new) continue;
            if (std::optional<Case> found = case_of(std::move(*arguments), std::move(made), phase)) return found;
        }
        return is_largest ? next_of_full_size() : std::nullopt;
    }

    std::optional<Case> next_of_full_size() {
        if (!problem_->judged_growth || std::exchange(has_made_full_size_, true)) return std::nullopt;
        Attempt made =
            attempt_by(recipes_.essential().at(problem_->shapes.size()), say::largest_inputs(), check::any_growth);
        std::optional<List> arguments = std::move(made.arguments);
        return arguments ? case_of(std::move(*arguments), std::move(made), Phase::largest) : std::nullopt;
    }

    std::optional<Case> take_cheapest_beyond_judge() {
        if (beyond_judge_.empty()) return std::nullopt;
        return std::move(beyond_judge_.extract(beyond_judge_.begin()).mapped());
    }

    const Description* problem_;
    check::Budget budget_;
    Int most_growth_;
    check::Recipes recipes_;
    SimplestInputs simplest_;
    check::Tally tally_;
    std::vector<std::string> examples_;
    std::size_t next_example_ = 0;
    bool has_made_full_size_ = false;
    std::unordered_set<std::size_t> largest_seen_;
    std::multimap<double, Case> beyond_judge_;  // by Marks::excess_cost
};

}  // namespace

std::unique_ptr<check::CaseSource> cases_of(const Description& problem, std::uint64_t seed, const check::Budget& budget,
                                            Int most_growth) {
    return std::make_unique<DescribedCases>(problem, seed, budget, most_growth);
}

std::vector<std::string> simplest_inputs_of(const Description& problem, const check::Budget& budget) {
    const check::Budget its_budget = budget.with_effort(problem.effort);
    check::Tally tally(its_budget.catalogue_cases, its_budget.small_work);
    std::vector<std::string> inputs;
    for (SimplestInputs simplest(problem, its_budget); simplest.has_more() && !tally.stop();) {
        const auto [arguments, sum_of_sizes] = simplest.next();
        if (!arguments || marks_on(problem, *arguments).forgiveness.is_any()) continue;
        std::string input = input_for(problem, *arguments);
        if (tally.add(input, check::work_of(input.size(), sum_of_sizes))) inputs.push_back(std::move(input));
    }
    return inputs;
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
