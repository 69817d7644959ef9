#include "catalogue/catalogue.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "catalogue/rows.hpp"
#include "check/run/reply.hpp"
#include "support/testing.hpp"

namespace puri::testing {
namespace {

using check::Phase;

const check::Problem& problem_named(std::string_view name) {
    return catalogue::find_entry(name)->problem;
}

std::vector<std::string> inputs_of(const check::Problem& problem, std::uint64_t seed, Phase last = Phase::largest) {
    const std::unique_ptr<check::CaseSource> source = std::move(problem.sources(seed, {}).front());
    std::vector<std::string> inputs;
    for (int phase = 0; phase <= static_cast<int>(last); ++phase) {
        while (const auto next = source->next(static_cast<Phase>(phase))) inputs.push_back(next->input);
    }
    if (last == Phase::largest) {
        EXPECT_EQ(inputs.size(), source->planned()) << "the cases are not in the order of their phases";
    }
    return inputs;
}

TEST(Problems, GenerateOnlyLegalInputsPhaseByPhase) {
    for (const char* name : {"tree", "square", "fraction"}) {
        const check::Problem& problem = problem_named(name);
        for (const std::uint64_t seed : {1U, 2U}) {
            for (const std::string& input : inputs_of(problem, seed)) ASSERT_FALSE(problem.broken_rule(input)) << name;
        }
    }
}

TEST(Problems, CoverEveryTreeShapeUpToSixNodes) {
    const check::Problem& problem = problem_named("tree");
    std::set<std::string> shapes;
    for (const std::string& input : inputs_of(problem, 1, Phase::simplest)) {
        auto points = nlohmann::json::parse(input).get<catalogue::Rows>();
        std::ranges::sort(points);
        shapes.insert(problem.oracle->solve(catalogue::nested_list(points)).answer);
    }
    EXPECT_EQ(shapes.size(), 1U + 2 + 5 + 14 + 42 + 132);
}

TEST(Problems, SimplifyAnyInputDownToTheSmallest) {
    for (const auto& [name, smallest] : {std::pair{"tree", "[[0,0]]"}, {"square", "[[0]]"}, {"fraction", "1"}}) {
        const check::Problem& problem = problem_named(name);
        std::string input = inputs_of(problem, 1).back();
        for (std::string before; before != input;) {
            before = input;
            problem.simplify(before, [&](const std::string& candidate) {
                if (!problem.broken_rule(candidate)) input = candidate;
                return input != before;
            });
        }
        EXPECT_EQ(input, smallest);
    }
}

TEST(Reply, TakesNothingOnTrust) {
    using Kind = check::Reply::Kind;
    EXPECT_EQ(check::parse_reply("value [1, 2]").text, "[1, 2]");
    EXPECT_EQ(check::parse_reply("signal 11").code, 11);
    for (const char* message : {"", "exit", "exit 1x", "values 1"})
        EXPECT_EQ(check::parse_reply(message).kind, Kind::garbled);
}

}  // namespace
}  // namespace puri::testing
