// The warning of fast growth, against solutions whose time is a formula.
#include <gmock/gmock.h>

#include <deque>

#include "check/input/miniature.hpp"
#include "support/fakes.hpp"

namespace puri::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// A grid that is filled with one digit. Its choices are the digit, the rows and the columns.
check::RecordedInput filled_grid(std::span<const check::Choice> choices) {
    std::vector<check::Choice> used{{1, 1}, {2, 1}, {3, 1}};
    for (const auto& [site, value] : choices)
        used.at(site - 1).value = std::clamp<std::int64_t>(value, 1, site == 1 ? 9 : 80);
    const auto cells = static_cast<std::size_t>(used[1].value * used[2].value);
    return {std::string(cells, static_cast<char>('0' + used[0].value)), used};
}

check::Steering steering_of_grid(int digit, int side) {
    return {[=] { return filled_grid(std::vector<check::Choice>{{1, digit}, {2, side}, {3, side}}); }, filled_grid};
}

// A small grid of ones, and then a large one of nines.
class TwoGrids final : public check::CaseSource {
public:
    TwoGrids(int small_side, bool is_steered)
        : is_steered_(is_steered), grids_{steering_of_grid(1, small_side), steering_of_grid(9, 80)} {}

    std::optional<check::Case> next(check::Phase phase) override {
        if (phase != check::Phase::growing || grids_.empty()) return std::nullopt;
        const check::Steering grid = std::move(grids_.front());
        grids_.pop_front();
        return check::Case{grid.record().value_or(check::RecordedInput()).input, "grids",
                           is_steered_ ? std::optional(grid) : std::nullopt};
    }

    [[nodiscard]] Text name() const override { return {}; }
    [[nodiscard]] std::size_t planned() const override { return 2; }

private:
    bool is_steered_;
    std::deque<check::Steering> grids_;
};

class GrowthWarning : public ::testing::Test {
protected:
    // `seconds` is given the input, and its size as a share of the large grid's.
    check::Report report_on(const std::function<double(std::string_view input, double share)>& seconds) {
        check::ProblemParts parts = parts_with(is_legal);
        parts.references = {fake_reference("correct", [this](const check::Job& job) {
            return stops_the_reference(job.input) ? crash() : answer("0");
        })};
        check::Problem problem = assemble_problem(parts);
        problem.sources = [this](std::uint64_t, const check::Budget&) {
            std::vector<std::unique_ptr<check::CaseSource>> sources;
            sources.push_back(std::make_unique<TwoGrids>(small_side, is_steered));
            return sources;
        };
        FakeExecutor solution([&](const check::Job& job) {
            check::Outcome outcome = answer(is_wrong(job.input) ? "1" : "0");
            outcome.time = check::Seconds(seconds(job.input, static_cast<double>(job.input.size()) / 6400));
            return outcome;
        });
        return search(problem, solution, search_options());
    }

    std::vector<std::string> warnings_on(const std::function<double(std::string_view, double)>& seconds) {
        std::vector<std::string> warnings;
        for (const Text& warning : report_on(seconds).warnings) warnings.push_back(warning.in(Language::english));
        return warnings;
    }

    static double quadratic(std::string_view /*input*/, double share) { return share * share; }
    static bool is_miniature(std::string_view input) { return input.starts_with('9') && input.size() < 6400; }

    int small_side = 20;
    bool is_steered = true;
    InputTest is_legal;
    InputTest is_wrong = [](std::string_view) { return false; };
    InputTest stops_the_reference = [](std::string_view) { return false; };
};

TEST(Miniature, DiffersOnlyInItsLengthsAndKeepsTheirProportions) {
    const check::RecordedInput miniature = miniature_of(steering_of_grid(9, 80), 640).value_or(check::RecordedInput());
    EXPECT_EQ(miniature.choices, (std::vector<check::Choice>{{1, 9}, {2, 20}, {3, 20}}));
    EXPECT_EQ(miniature.input, std::string(400, '9'));
}

TEST(Miniature, IsNothingIfNoChoiceShortensTheInput) {
    check::Steering steering = steering_of_grid(9, 80);
    steering.replay = [record = steering.record](std::span<const check::Choice>) { return record(); };
    EXPECT_FALSE(miniature_of(steering, 640));
}

TEST_F(GrowthWarning, NamesTheGrowthAndCountsNoMoreCases) {
    for (const bool steered : {true, false}) {
        is_steered = steered;
        EXPECT_THAT(warnings_on(quadratic), ElementsAre(HasSubstr("grows about as n²")));
        EXPECT_EQ(report_on(quadratic).cases, 2U);
    }
}

TEST_F(GrowthWarning, IsNotDrawnFromASmallerInputOfAnEasierShape) {
    const auto linear = [](std::string_view input, double share) { return share * (input[0] == '9' ? 1 : 0.1); };
    EXPECT_THAT(warnings_on(linear), IsEmpty());
}

TEST_F(GrowthWarning, IsNotDrawnFromATimeTooShortToMeasure) {
    is_steered = false;
    small_side = 5;
    const auto linear = [](std::string_view, double share) { return share < 1 ? 0.000'002 : 0.5; };
    EXPECT_THAT(warnings_on(linear), IsEmpty());
}

TEST_F(GrowthWarning, IsNotDrawnFromOneStall) {
    int runs = 0;
    EXPECT_THAT(warnings_on([&](std::string_view, double) { return ++runs == 2 ? 0.4 : 0.001; }), IsEmpty());
}

TEST_F(GrowthWarning, IsNotDrawnFromOneMiniatureThatSeemedQuick) {
    int miniatures = 0;
    const auto linear = [&](std::string_view input, double share) {
        return input[0] == '1' || (is_miniature(input) && ++miniatures == 1) ? 0 : share;
    };
    EXPECT_THAT(warnings_on(linear), IsEmpty());
}

TEST_F(GrowthWarning, RunsNoIllegalMiniature) {
    is_legal = std::not_fn(is_miniature);
    is_wrong = is_miniature;
    EXPECT_EQ(report_on(quadratic).outcome.verdict, check::Verdict::pass);
}

TEST_F(GrowthWarning, PassesOverAMiniatureThatStopsTheReferenceAndSaysSo) {
    stops_the_reference = is_miniature;
    EXPECT_EQ(report_on(quadratic).outcome.verdict, check::Verdict::pass);
    EXPECT_THAT(warnings_on(quadratic), ElementsAre(HasSubstr("A smaller input was passed over")));
}

TEST_F(GrowthWarning, GivesWayToAFailureOnTheMiniatureWhichIsThenShrunk) {
    is_wrong = is_miniature;
    const check::Report report = report_on(quadratic);
    EXPECT_EQ(report.outcome.verdict, check::Verdict::wrong_answer);
    EXPECT_EQ(report.counterexample.value_or(check::Counterexample()).input, "9");
}

}  // namespace
}  // namespace puri::testing
