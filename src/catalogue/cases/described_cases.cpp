#include "catalogue/cases/described_cases.hpp"

#include <deque>
#include <utility>

#include "catalogue/cases/large_cases.hpp"
#include "catalogue/cases/slow_input_search.hpp"
#include "catalogue/cases/small_cases.hpp"
#include "catalogue/rules/legality.hpp"
#include "catalogue/rules/node.hpp"
#include "check/input/arguments.hpp"
#include "check/input/typed_arguments.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace {

using check::Case;
using check::Phase;

// Its simplest inputs are then counted from the smallest, and none is left out.
bool takes_one_integer(const Description& problem) {
    return problem.parameters.size() == 1 && problem.parameters.front().rule.node->integers() &&
           problem.generator == nullptr;
}

std::unique_ptr<check::CaseSource> slow_cases_of(const Description& problem, std::uint64_t seed) {
    constexpr std::uint64_t variants = 8;
    std::vector<ScalableInput> inputs;
    for (const Shape& shape : problem.slow_shapes) {
        for (std::uint64_t variant = 0; variant < variants; ++variant) {
            inputs.emplace_back([maker = Maker{&problem, &shape}, own_seed = (seed * variants) + variant](int size) {
                return Order{maker, {own_seed, Strategy::anywhere, size - 1, true}}.make_alone();
            });
        }
    }
    return inputs.empty() ? nullptr : search_for_slow_inputs(std::move(inputs), problem.most_growth + 1);
}

class DescribedCases final : public check::CaseSource {
public:
    DescribedCases(const Description& problem, std::uint64_t seed, const check::Budget& budget)
        : maker_(problem, budget.with_effort(problem.effort)),
          small_(maker_, seed << 32U),
          large_(maker_, seed),
          slow_(slow_cases_of(problem, seed)),
          phase_of_simplest_(takes_one_integer(problem) ? Phase::exhaustive : Phase::tiny) {}

    std::optional<Case> next(Phase phase) override {
        if (std::exchange(phase_, phase) != phase) begin(phase);
        switch (phase) {
            case Phase::example: return take_first(examples_);
            case Phase::small: return small_.next_by_chance();
            case Phase::growing: return next_growing();
            case Phase::largest: return large_.next_largest();
            case Phase::beyond_judge: return take_cheapest_beyond_judge();
            default: return phase == phase_of_simplest_ ? small_.next_simplest() : std::nullopt;
        }
    }

    void hear_times(const check::CaseTimes& times) override {
        if (slow_) slow_->hear_times(times);
    }

    [[nodiscard]] Text name() const override { return {}; }
    [[nodiscard]] std::size_t planned() const override { return maker_.budget.catalogue_cases; }

private:
    void begin(Phase phase) {
        if (phase == Phase::example) list_examples();
        if (phase == Phase::growing) large_.begin_growing();
        if (phase == Phase::largest) large_.begin_largest();
    }

    // The probes come first, since they find a slow solution with the least waiting.
    std::optional<Case> next_growing() {
        if (std::optional<Case> probe = slow_ ? slow_->next(Phase::growing) : std::nullopt) return probe;
        slow_.reset();
        return large_.next_growing();
    }

    void list_examples() {
        for (std::string& input : examples_of(*maker_.problem)) {
            if (maker_.tally.add(input, 0)) examples_.push_back({std::move(input), say::official_example()});
        }
    }

    std::optional<Case> take_cheapest_beyond_judge() {
        auto& cases = maker_.beyond_judge;
        return cases.empty() ? std::nullopt : std::optional(std::move(cases.extract(cases.begin()).mapped()));
    }

    static std::optional<Case> take_first(std::deque<Case>& cases) {
        if (cases.empty()) return std::nullopt;
        Case first = std::move(cases.front());
        cases.pop_front();
        return first;
    }

    CaseMaker maker_;
    SmallCases small_;
    LargeCases large_;
    std::unique_ptr<check::CaseSource> slow_;
    Phase phase_of_simplest_, phase_ = Phase::exhaustive;
    std::deque<Case> examples_;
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
