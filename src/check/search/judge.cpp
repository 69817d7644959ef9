#include "check/search/judge.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/input/arguments.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {

Text verdict_in_words(Verdict verdict) {
    constexpr std::array words{say::verdict_pass,          say::verdict_wrong_answer, say::verdict_runtime_error,
                               say::verdict_time_limit,    say::verdict_memory_limit, say::verdict_output_limit,
                               say::verdict_compile_error, say::verdict_no_solution,  say::verdict_not_run};
    return words.at(static_cast<std::size_t>(verdict))();
}

Text in_one_line(std::string_view input) {
    std::vector<Text> lines;
    for (const std::string_view line : lines_of(input)) lines.emplace_back(printable(line));
    return join(lines, " / ");
}

void read_as_the_judge(Outcome& outcome, const Problem& problem, std::string_view expected) {
    trim_end(outcome.answer);
    if (problem.takes_true_for_one && outcome.true_equals_one)
        outcome.answer = with_booleans_as_numbers(std::move(outcome.answer), expected);
}

void Judge::announce(std::span<const std::string> inputs) {
    problem_->oracle->announce(inputs);
    solution_.announce(inputs);
    solution_.prefetch(job_for(short_limit(), false));  // so it runs beside the reference
}

Trial Judge::prepare(std::string input) {
    Expected expected = reference_can_share_ ? problem_->oracle->solve(input) : problem_->oracle->solve_afresh(input);
    has_seen_an_answer_ = has_seen_an_answer_ || !expected.answer.empty();
    if (!std::exchange(has_asked_the_oracle_, true)) constant_answer_ = expected.answer;
    if (constant_answer_ != expected.answer) constant_answer_.reset();
    return {std::move(input), std::move(expected)};
}

Job Judge::job_for(Seconds time_limit, bool needs_fresh_state) const {
    // A solution that keeps failing only in a shared process gets a new one for every case, where a failure counts.
    constexpr int max_failures_due_to_sharing = 3;
    return {.time_limit = time_limit,
            .needs_fresh_state = needs_fresh_state || failures_due_to_sharing_ >= max_failures_due_to_sharing};
}

void Judge::run(Trial& trial, Seconds time_limit, bool needs_fresh_state) {
    Job job = job_for(time_limit, needs_fresh_state);
    job.input = trial.input;
    job.max_answer_bytes += 4 * trial.expected.answer.size();
    run_once(trial, job);
    const Outcome& outcome = trial.outcome;
    for (const Text& warning : outcome.warnings) {
        if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
    }
    if (!trial.failed() && outcome.time >= least_measurable_time) timings_.push_back(timing_of(trial));
}

Timing Judge::timing_of(const Trial& trial) const {
    return {trial.input.size(), trial.outcome.time, trial.expected.time, scale_of(trial.input),
            problem_->describe_size(trial.input)};
}

void Judge::run_once(Trial& trial, const Job& job) {
    Outcome& outcome = trial.outcome = solution_.run(job);
    trial.difference.reset();
    if (trial.failed()) return;
    read_as_the_judge(outcome, *problem_, trial.expected.answer);
    std::optional<Objection> objection = problem_->object(trial.input, trial.expected.answer, outcome.answer);
    // The reference's earlier cases may have changed its answer too.
    if (objection && outcome.fresh_state && !trial.expected.fresh_state) {
        const Expected shared = std::exchange(trial.expected, problem_->oracle->solve_afresh(trial.input));
        if (shared.answer != trial.expected.answer) {
            reference_can_share_ = false;
            objection = problem_->object(trial.input, trial.expected.answer, outcome.answer);
        }
    }
    if (objection) {
        trial.difference = objection->difference;
        outcome.verdict = Verdict::wrong_answer;
        outcome.message = trial.difference ? say::answer_differs() : say::checker_rejects();
        if (outcome.answer.empty()) outcome.message = say::printed_nothing();
        outcome.details = std::move(objection->checker_says);
    }
}

void Judge::run_alone(Trial& trial) {
    // A solution as fast as the reference gets twice the time that it needs, up to a point.
    constexpr double max_stretch = 3;
    const double stretch =
        limit_.follows_reference ? std::clamp(2 * trial.expected.share_of_limit, 1.0, max_stretch) : 1;
    run(trial, stretch * limit_.time, true);
    if (!trial.failed() && stretch > 1 && trial.outcome.time > limit_.time) {
        warn_once("stretch", say::limit_stretched(fmt::format("{:.2f}", trial.outcome.time.count()),
                                                  problem_->describe_size(trial.input)));
    }
}

Trial Judge::try_shared(std::string input, Seconds time_limit) {
    Trial trial = prepare(std::move(input));
    run(trial, time_limit, false);
    return trial;
}

Trial Judge::try_alone(std::string input) {
    Trial trial = prepare(std::move(input));
    run_alone(trial);
    return trial;
}

Trial Judge::confirm(Trial shared) {
    const Verdict verdict = shared.outcome.verdict;
    const bool was_hurried =
        verdict == Verdict::time_limit && (short_limit() < limit_.time || limit_.follows_reference);
    if (!shared.failed() || (!was_hurried && shared.outcome.fresh_state)) return shared;
    const std::string expected = shared.expected.answer;
    Trial alone = std::move(shared);
    if (verdict == Verdict::wrong_answer && !alone.expected.fresh_state)
        alone.expected = problem_->oracle->solve_afresh(alone.input);
    reference_can_share_ = reference_can_share_ && alone.expected.answer == expected;
    run_alone(alone);
    // Limits can be reached by the cases together, which says nothing about any one of them.
    const bool is_explained = verdict > Verdict::runtime_error || alone.expected.answer != expected;
    if (!alone.failed() && !is_explained) {
        ++failures_due_to_sharing_;
        warn_once("shared",
                  say::failed_only_shared(verdict_in_words(verdict), in_one_line(shortened(alone.input, 80))));
    }
    return alone;
}

bool Judge::always_fails(const Trial& failure) {
    // Each run of a slow one would keep the user waiting.
    const int runs = failure.outcome.time < Seconds(0.05) ? 4 : static_cast<int>(failure.outcome.time < Seconds(0.5));
    Trial again = failure;
    for (int i = 0; i < runs && again.failed(); ++i) {
        run(again, short_limit(), false);
        if (!again.failed() && !again.outcome.fresh_state) run_alone(again);
    }
    return again.failed();
}

void Judge::warn_once(std::string_view topic, const Text& warning) {
    if (std::ranges::find(topics_, topic) != topics_.end()) return;
    topics_.push_back(topic);
    warnings_.push_back(warning);
}

void Judge::pass_over(const ProblemFault& fault) {
    warn_once("fault", say::fault_while_shrinking(fault.text()));
}

}  // namespace puri::check
