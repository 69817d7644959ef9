#include "native/run_ahead.hpp"

#include <gtest/gtest.h>

#include <latch>

#include "support/fakes.hpp"

namespace puri::native {
namespace {

using testing::answer;
using testing::FakeExecutor;

constexpr Seconds ahead_limit{8};

/// Runs the inputs "first" and "last" in turn, once the second core has got as far as it will. Gives the outcomes.
std::vector<Outcome> run_both(const std::function<Outcome(const Job&)>& on_second_core, int runs_ahead) {
    std::latch begun(runs_ahead);
    const auto in_turn =
        std::make_shared<FakeExecutor>([](const Job& job) { return answer(std::string(job.input) + " in turn"); });
    const auto ahead = std::make_shared<FakeExecutor>([&](const Job& job) {
        begun.count_down();
        return on_second_core(job);
    });
    std::vector<Outcome> outcomes;
    {
        RunAhead both(in_turn, ahead);
        both.foresee({[] { return "first"; }, [] { return "last"; }}, ahead_limit);
        begun.wait();
        for (const std::string_view input : {"first", "last"})
            outcomes.push_back(both.run({.input = input, .time_limit = ahead_limit, .needs_fresh_state = true}));
    }
    EXPECT_EQ(ahead->runs, runs_ahead);
    return outcomes;
}

TEST(RunAhead, GivesEachCaseItsOwnEarlyOutcome) {
    const auto outcomes = run_both([](const Job& job) { return answer(std::string(job.input) + " ahead"); }, 2);
    EXPECT_EQ(outcomes[0].answer, "first ahead");
    EXPECT_EQ(outcomes[1].answer, "last ahead");
}

TEST(RunAhead, KeepsACrashForItsTurnAndGoesNoFurther) {
    const auto outcomes = run_both([](const Job&) { return testing::crash(7); }, 1);
    EXPECT_EQ(outcomes[0].answer, "first in turn");
    EXPECT_EQ(outcomes[1].crash.line, 7);
}

TEST(RunAhead, RunsAgainWhatItsOwnLimitsCutShort) {
    for (const Verdict verdict : {Verdict::time_limit, Verdict::output_limit})
        EXPECT_EQ(run_both([=](const Job&) { return Outcome{verdict}; }, 1)[1].answer, "last in turn");
}

TEST(RunAhead, LeavesTroubleToTheRunInTurn) {
    EXPECT_EQ(run_both([](const Job&) -> Outcome { throw Failure("no room"); }, 1)[1].answer, "last in turn");
}

}  // namespace
}  // namespace puri::native
