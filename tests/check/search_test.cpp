#include <gmock/gmock.h>

#include "support/fakes.hpp"

namespace puri::testing {
namespace {

using check::Job;
using check::Outcome;
using check::Seconds;
using check::Shrinking;
using check::Verdict;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

bool is_one_number(std::string_view input) {
    const Numbers numbers = numbers_in(input);
    return numbers.size() == 1 && numbers[0] >= 0 && input == std::to_string(numbers[0]) + '\n';
}

// Seed n gives the number n × 997 mod 10,007.
check::ProblemParts scattered_numbers(const InputTest& is_legal = is_one_number) {
    check::ProblemParts parts = parts_with(is_legal);
    parts.generators.push_back({fake_helper("generator", [](const Job& job) {
        return answer(std::to_string(std::stoll(job.arguments.at(0)) * 997 % 10'007));
    })});
    return parts;
}

check::Report run(const check::ProblemParts& parts, FakeExecutor solution,
                  const check::SearchOptions& options = search_options()) {
    return search(assemble_problem(parts), solution, options);
}

check::Counterexample example_in(const check::Report& report) {
    EXPECT_TRUE(report.counterexample);
    return report.counterexample.value_or(check::Counterexample());
}

bool is_from_500(std::string_view input) {
    return numbers_in(input).at(0) >= 500;
}

TEST(Search, ShrinksAFailureButDoesNotCallItTheSmallest) {
    const check::Report report = run(scattered_numbers(), wrong_if(is_from_500));
    EXPECT_EQ(report.outcome.verdict, Verdict::wrong_answer);
    EXPECT_EQ(example_in(report).input, "500\n");
    EXPECT_EQ(example_in(report).shrinking, Shrinking::no_step);
}

TEST(Search, GivesTheShortestFailureSeenIfNothingCanShrinkIt) {
    const check::Counterexample example = example_in(run(scattered_numbers(nullptr), wrong_if(is_from_500)));
    EXPECT_EQ(example.shrinking, Shrinking::no_means);
    EXPECT_EQ(example.input.size(), 4U);
}

TEST(Search, NeverRunsAnIllegalInput) {
    const auto is_legal = [](std::string_view input) { return is_one_number(input) && numbers_in(input)[0] >= 7; };
    check::SearchOptions options = search_options();
    options.input = "9000\n";
    options.shrinks_input = true;
    const auto fails = [&](std::string_view input) {
        EXPECT_TRUE(is_legal(input)) << input;
        return true;
    };
    EXPECT_EQ(example_in(run(parts_with(is_legal), wrong_if(fails), options)).input, "7\n");
}

TEST(Search, KeepsACrashInItsPlace) {
    check::SearchOptions options = search_options();
    options.input = "9000\n";
    options.shrinks_input = true;
    const FakeExecutor solution([](const Job& job) {
        const long long number = numbers_in(job.input).at(0);
        return number < 5 ? answer("wrong") : crash(number < 300 ? 1 : 2);
    });
    const check::Report report = run(parts_with(is_one_number), solution, options);
    EXPECT_EQ(example_in(report).input, "300\n");
    EXPECT_EQ(report.outcome.crash.line, 2);
}

TEST(Search, BlamesOnlyWhatHappensInFreshState) {
    const FakeExecutor solution([](const Job& job) {
        Outcome outcome = answer(job.needs_fresh_state ? "0" : "left over");
        outcome.fresh_state = job.needs_fresh_state;
        return outcome;
    });
    const check::Report report = run(scattered_numbers(), solution);
    EXPECT_EQ(report.outcome.verdict, Verdict::pass);
    EXPECT_EQ(report.warnings.size(), 1U);
}

TEST(Search, ForeseesTheLargestInputsOnlyOnceTheExamplesHavePassed) {
    check::ProblemParts parts = scattered_numbers();
    parts.fixed_inputs.push_back({check::StoredFile{"example.in", 2, [] { return "1\n"; }}});
    check::Problem problem = assemble_problem(parts);
    problem.largest_inputs = [](std::uint64_t) { return std::vector<check::LazyInput>{[] { return "9999\n"; }}; };
    const auto foreseen_if_wrong_on = [&](const InputTest& fails) {
        FakeExecutor solution = wrong_if(fails);
        EXPECT_EQ(search(problem, solution, search_options()).outcome.verdict, Verdict::wrong_answer);
        return solution.foreseen;
    };
    EXPECT_THAT(foreseen_if_wrong_on([](std::string_view) { return true; }), ::testing::ElementsAre(0));
    EXPECT_THAT(foreseen_if_wrong_on(is_from_500), ::testing::ElementsAre(1, 0));
}

TEST(Search, EndsByTheCallersClock) {
    Seconds now{};
    check::SearchOptions options = search_options();
    options.clock = [&] { return now; };
    const auto taking_a_tenth = [&](const InputTest& fails) {
        return wrong_if([&now, fails](std::string_view input) { return now += Seconds(0.1), fails(input); });
    };
    const check::Report report =
        run(scattered_numbers(), taking_a_tenth([](std::string_view) { return false; }), options);
    EXPECT_THAT(report.cases, ::testing::AllOf(::testing::Gt(50U), ::testing::Lt(100U)));

    options.input = "1000000\n";
    options.shrinks_input = true;
    options.clock = [&] { return now += Seconds(3); };
    EXPECT_EQ(example_in(run(parts_with(is_one_number), wrong_if(is_from_500), options)).shrinking,
              Shrinking::out_of_time);
}

TEST(Search, StretchesTheLimitOnlyAsFarAsTheReferenceNeeds) {
    const auto verdict_if = [](Seconds reference_takes, Seconds solution_takes) {
        check::ProblemParts parts = scattered_numbers(nullptr);
        parts.reference =
            fake_helper("correct", [=](const Job&) { return Outcome{.answer = "0", .time = reference_takes}; });
        parts.reference_limit = Seconds(2);
        check::SearchOptions options = search_options();
        options.time_limit.follows_reference = true;
        const FakeExecutor solution([=](const Job& job) {
            return solution_takes > job.time_limit ? Outcome{Verdict::time_limit}
                                                   : Outcome{.answer = "0", .time = solution_takes};
        });
        const check::Report report = run(parts, solution, options);
        return std::pair(report.outcome.verdict, report.warnings.size());
    };
    EXPECT_EQ(verdict_if(Seconds(0.1), Seconds(2.5)), std::pair(Verdict::time_limit, std::size_t{0}));
    EXPECT_EQ(verdict_if(Seconds(2.4), Seconds(2.5)), std::pair(Verdict::pass, std::size_t{1}));
    EXPECT_EQ(verdict_if(Seconds(9), Seconds(9)), std::pair(Verdict::time_limit, std::size_t{0}));
}

TEST(Search, NamesTheHelperThatIsAtFault) {
    const auto fault_of = [](const check::ProblemParts& parts) {
        return [parts] { run(parts, wrong_if([](std::string_view) { return true; })); };
    };
    check::ProblemParts parts = scattered_numbers([](std::string_view) { return false; });
    EXPECT_THAT(fault_of(parts),
                ThrowsMessage<check::ProblemFault>(HasSubstr("generator gives an input that is not legal")));
    parts = scattered_numbers();
    parts.reference = fake_helper("correct", [](const Job&) { return crash(); });
    EXPECT_THAT(fault_of(parts), ThrowsMessage<check::ProblemFault>(HasSubstr("the fault is in correct")));
    parts = scattered_numbers();
    parts.checker = fake_helper("checker", [](const Job&) { return crash(); });
    EXPECT_THAT(fault_of(parts), ThrowsMessage<check::ProblemFault>(HasSubstr("checker rejects the reference's own")));
    EXPECT_THAT(fault_of(parts_with()), ThrowsMessage<check::ProblemFault>(HasSubstr("no input to run")));
}

TEST(Search, KeepsItsFailureIfTheReferenceCrashesOnASmallerInput) {
    check::ProblemParts parts = parts_with(is_one_number);
    parts.reference =
        fake_helper("correct", [](const Job& job) { return is_from_500(job.input) ? answer("0") : crash(); });
    check::SearchOptions options = search_options();
    options.input = "9000\n";
    options.shrinks_input = true;
    const check::Report report = run(parts, wrong_if([](std::string_view) { return true; }), options);
    EXPECT_EQ(example_in(report).input, "500\n");
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_THAT(report.warnings[0].in(Language::english), HasSubstr("the fault is in correct"));
}

}  // namespace
}  // namespace puri::testing
