#include "catalogue/cases/maker.hpp"

#include <utility>

#include "catalogue/cases/marks.hpp"
#include "catalogue/rules/legality.hpp"

namespace puri::catalogue {
namespace {

std::optional<check::RecordedInput> record(const Maker& maker, RecordingChooser&& chooser) {
    const std::optional<List> arguments = maker.make(chooser);
    if (!arguments) return std::nullopt;
    return check::RecordedInput{input_for(*maker.problem, *arguments), chooser.choices()};
}

}  // namespace

Maker Maker::for_turn(const Description& problem, std::size_t turn) {
    const std::vector<Shape>& shapes = problem.shapes;
    return {&problem, turn % 2 == 0 || shapes.empty() ? nullptr : &shapes[turn / 2 % shapes.size()]};
}

std::optional<List> Maker::make(Chooser& chooser) const {
    try {
        const Generator generator = shape != nullptr ? shape->make : problem->generator;
        List arguments = generator != nullptr ? generator(chooser) : make_by_rules(*problem, chooser);
        if (is_legal(*problem, arguments)) return arguments;
    } catch (const DeadEnd&) {  // NOLINT(bugprone-empty-catch): the same as an input that is not legal
    }
    return std::nullopt;
}

check::Steering Maker::steering(const Recipe& recipe) const {
    return {[*this, recipe] { return record(*this, StrategyChooser(recipe)); },
            [*this, recipe](std::span<const check::Choice> choices) {
                return record(*this, ReplayChooser(choices, recipe.growth));
            }};
}

std::optional<check::Case> Order::make_alone() const {
    StrategyChooser chooser(recipe);
    const std::optional<List> arguments = maker.make(chooser);
    if (!arguments || marks_on(*maker.problem, *arguments).forgiveness.is_any()) return std::nullopt;
    return check::Case{input_for(*maker.problem, *arguments),
                       maker.shape != nullptr ? text_of(maker.shape->name) : Text(), maker.steering(recipe)};
}

std::optional<check::Case> CaseMaker::make(const Maker& maker, RecordingChooser& chooser, const Text& origin,
                                           std::optional<check::Steering> steering) {
    const std::optional<List> arguments = maker.make(chooser);
    check::Case made{arguments ? input_for(*problem, *arguments) : "",
                     maker.shape != nullptr ? text_of(maker.shape->name) : origin, std::move(steering)};
    latest_work = check::work_of(made.input.size(), chooser.work());
    if (!arguments) tally.add_failed_try(latest_work);
    if (!arguments || !tally.add(made.input, latest_work)) return std::nullopt;
    const Marks marks = marks_on(*problem, *arguments);
    if (!marks.forgiveness.is_any()) return made;
    if (beyond_judge.size() < most_beyond_judge) beyond_judge.emplace(marks.excess_cost, std::move(made));
    return std::nullopt;
}

std::optional<check::Case> CaseMaker::make(const Order& order, const Text& origin) {
    StrategyChooser chooser(order.recipe);
    std::optional<check::Case> made = make(order.maker, chooser, origin, order.maker.steering(order.recipe));
    was_held_down = was_held_down || chooser.was_held_down();
    return made;
}

}  // namespace puri::catalogue
