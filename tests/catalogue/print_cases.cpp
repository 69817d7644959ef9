// `print_cases NUMBER small` and `print_cases NUMBER largest` print a problem's cases for test_second_solutions.py: a
// line [arguments, answer] for each.
#include <algorithm>
#include <iostream>
#include <string>
#include <string_view>

#include "catalogue/cases/described_cases.hpp"
#include "catalogue/cases/large_cases.hpp"
#include "catalogue/descriptions.hpp"

namespace puri::catalogue {
namespace {

void print(const Description& problem, const List& arguments) {
    Strings each;
    for (const Value& argument : arguments) each.push_back(argument.json());
    std::cout << "[[" << join(each, ",") << "]," << problem.reference(arguments).json() << "]\n";
}

void print_small(const Description& problem) {
    using enum check::Phase;
    const auto source = cases_of(problem, 1, check::Budget().with_effort(0.03));
    for (const auto phase : {exhaustive, tiny, example, small}) {
        while (const auto made = source->next(phase)) print(problem, arguments_in(made->input));
    }
}

// Those that are beyond the judge are among them.
void print_largest(const Description& problem) {
    for (const Order& order : essential_orders(problem, 1)) {
        StrategyChooser chooser(order.recipe);
        if (const std::optional<List> arguments = order.maker.make(chooser)) print(problem, *arguments);
    }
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
