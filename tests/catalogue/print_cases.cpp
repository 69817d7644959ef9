// `print_cases NUMBER small` and `print_cases NUMBER largest` print a problem's cases for test_second_solutions.py: a
// line [arguments, answer] for each.
#include <algorithm>
#include <iostream>
#include <string>
#include <string_view>

#include "catalogue/cases/described_cases.hpp"
#include "catalogue/cases/maker.hpp"
#include "catalogue/descriptions.hpp"
#include "catalogue/rules/legality.hpp"

namespace puri::catalogue {
namespace {

void print(const Description& problem, const List& arguments) {
    Strings each;
    for (const Value& argument : arguments) each.push_back(argument.json());
    std::cout << "[[" << join(each, ",") << "]," << problem.reference(arguments).json() << "]\n" << std::flush;
}

bool assumes_something(const Description& problem) {
    return std::ranges::any_of(rules_in_words(problem), [](const Text& rule) {
        return rule.in(Language::english).find("puri assumes") != std::string::npos;
    });
}

// An input that only a user could give. Its hints run the mistakes, so those must not crash on it either.
void print_beyond_assumptions(const Description& problem, const Recipe& recipe) {
    try {
        StrategyChooser chooser(recipe);
        const List arguments = make_by_rules(problem, chooser, Bounds::stated);
        if (is_legal(problem, arguments) || broken_rule(problem, arguments, Bounds::stated)) return;
        print(problem, arguments);
        for (const KnownMistake& mistake : problem.mistakes) {
            if (mistake.answers) std::ignore = mistake.answers(arguments);
        }
    } catch (const DeadEnd&) {  // NOLINT(bugprone-empty-catch): the same as an input that is not legal
    }
}

void print_small(const Description& problem) {
    using enum check::Phase;
    const auto source = cases_of(problem, 1, check::Budget().with_effort(0.03));
    for (const auto phase : {tiny, example, small}) {
        while (const auto made = source->next(phase)) print(problem, arguments_in(problem, made->input));
    }
    if (!assumes_something(problem)) return;
    check::Recipes recipes(1, generator_of(problem), {});
    for (int turn = 0; turn < 200; ++turn) {
        if (const std::optional<Recipe> recipe = recipes.next_small()) print_beyond_assumptions(problem, *recipe);
    }
}

// Those that are beyond the judge are among them.
void print_largest(const Description& problem) {
    for (Recipe recipe : check::Recipes(1, generator_of(problem), {}).essential()) {
        if (problem.judged_growth) recipe.growth = *problem.judged_growth;
        StrategyChooser chooser(recipe);
        if (const std::optional<List> arguments = make_arguments(problem, recipe.shape, chooser))
            print(problem, *arguments);
    }
    if (!assumes_something(problem)) return;
    print_beyond_assumptions(problem, {1, Strategy::top, check::any_growth, true});
    for (std::uint64_t seed = 0; seed < 20; ++seed) print_beyond_assumptions(problem, {seed, Strategy::at_the_ends, 5});
}

}  // namespace
}  // namespace puri::catalogue

int main(int count, char** words) {
    using namespace puri::catalogue;
    if (count != 3) return 2;
    const auto problem = std::ranges::find(descriptions(), std::stoi(words[1]), &Description::number);
    if (problem == descriptions().end()) return 2;
    (std::string_view(words[2]) == "small" ? print_small : print_largest)(*problem);
}
