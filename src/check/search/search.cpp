#include "check/search/search.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "check/advice/growth.hpp"
#include "check/advice/hint.hpp"
#include "check/problem/faults.hpp"
#include "check/search/descent.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

// Above this size, a case is run as the judge would run it from the start.
constexpr std::size_t max_shared_bytes = std::size_t{64} << 10U;

struct Finding {
    ShrinkTask task;
    Phase phase;
    Text origin;
    std::size_t number;
};

class Search {
public:
    Search(const Problem& problem, Executor& solution, const SearchOptions& options)
        : problem_(&problem), solution_(&solution), options_(&options), judge_(problem, solution, options.time_limit) {}

    Report run() && {
        std::optional<Finding> finding =
            options_->input ? run_case({*options_->input, say::given_input()}, Phase::given) : run_schedule();
        if (finding && is_unrunnable(finding->task.failure.outcome.verdict))
            return {.outcome = std::move(finding->task.failure.outcome), .warnings = judge_.warnings()};
        if (finding) describe(std::move(*finding));
        if (!finding) warn_of_growth();
        std::ranges::copy(judge_.warnings(), std::back_inserter(report_.warnings));
        return std::move(report_);
    }

private:
    std::optional<Finding> run_schedule() {
        Schedule schedule(problem_->sources(options_->seed), options_->clock, options_->skims);
        std::optional<Finding> finding = find_first(schedule);
        solution_->foresee({}, judge_.time_limit());
        if (finding) look_for_shorter(schedule, *finding);
        if (report_.cases == 0) throw ProblemFault(say::no_case_at_all());
        report_.sources = schedule.counts();
        report_.warnings = schedule.warnings();
        return finding;
    }

    std::optional<Finding> find_first(Schedule& schedule) {
        bool can_foresee = problem_->largest_inputs != nullptr;
        while (const std::optional<Case> next = schedule.next()) {
            // Most faults show before this, and work on the largest inputs would only delay their report.
            if (schedule.phase() >= Phase::small && std::exchange(can_foresee, false))
                solution_->foresee(problem_->largest_inputs(options_->seed), judge_.time_limit());
            options_->on_progress(next->origin, schedule.share_done());
            try {
                if (std::optional<Finding> finding = run_case(*next, schedule.phase())) return finding;
                schedule.hear_time(timings_.back().solution, judge_.time_limit());
            } catch (const SlowReference&) {
                if (!next->steering || schedule.phase() < Phase::growing) throw;
                judge_.warn_once("slow", say::reference_too_slow(problem_->describe_size(next->input)));
                schedule.drop_source();
            }
        }
        return std::nullopt;
    }

    // A shorter failure is a better start for shrinking as text, and without shrinking it is all there is to offer.
    void look_for_shorter(Schedule& schedule, Finding& best) {
        if (problem_->simplify || best.task.steering || is_unrunnable(best.task.failure.outcome.verdict)) return;
        const Seconds end = options_->clock() + Seconds(can_shrink(*problem_, best.task) ? 0.3 : 3);
        for (std::optional<Case> next; options_->clock() < end && (next = schedule.next(Phase::small));) {
            if (!next->steering && !is_simpler(next->input, best.task.failure.input)) continue;
            std::optional<Finding> other = run_case(*next, schedule.phase());
            if (other && !is_unrunnable(other->task.failure.outcome.verdict)) best = std::move(*other);
            if (best.task.steering) return;
        }
    }

    std::optional<Finding> run_case(const Case& next, Phase phase) {
        if (phase != Phase::given && problem_->broken_rule) {
            if (const std::optional<Text> rule = problem_->broken_rule(next.input))
                throw ProblemFault(say::illegal_case(next.origin, *rule) + quoted_input(next.input));
        }
        const bool is_large = phase >= Phase::largest || next.input.size() > max_shared_bytes;
        Trial trial = is_large ? judge_.try_alone(next.input) : judge_.try_quickly(next.input);
        ++report_.cases;
        if (trial.failed()) {
            ++failures_;
            return Finding{{std::move(trial), next.steering}, phase, next.origin, report_.cases};
        }
        timings_.push_back({next.input.size(), trial.outcome.time, trial.expected.time});
        const auto notable = [&] {
            return NotableCase{trial.outcome.time, next.input.size(), next.origin, problem_->describe_size(next.input)};
        };
        if (trial.outcome.time >= report_.slowest.time) report_.slowest = notable();
        if (next.input.size() > report_.largest.bytes || report_.cases == 1) report_.largest = notable();
        return std::nullopt;
    }

    void warn_of_growth() {
        const std::optional<Growth> growth = find_fast_growth(timings_);
        if (!growth) return;
        report_.warnings.push_back(say::grows_fast(power_of_n(*growth, problem_->dimensions), report_.slowest.size,
                                                   fmt::format("{:.2f}", report_.slowest.time.count()),
                                                   std::lround(growth->excess)));
    }

    Shrinking make_smaller(Finding& finding) {
        if (finding.phase == Phase::exhaustive) return Shrinking::smallest;
        if (finding.phase == Phase::given && !options_->shrinks_input) return Shrinking::not_tried;
        std::optional<Trial> listed;
        if (finding.phase == Phase::simplest) listed = finding.task.failure;
        const Shrinking shrinking = shrink(judge_, finding.task, options_->clock,
                                           [&](double used) { options_->on_progress(say::shrinking(), used); });
        // It was chosen to be easy to read, so only a shorter one is better.
        if (listed && listed->input.size() == finding.task.failure.input.size()) finding.task.failure = *listed;
        return shrinking;
    }

    void describe(Finding finding) {
        Shrinking shrinking = make_smaller(finding);
        Trial& failure = finding.task.failure;
        if (failure.outcome.verdict <= Verdict::runtime_error && !judge_.always_fails(failure)) {
            failure.outcome.message += " " + say::does_not_repeat();
            if (shrinking == Shrinking::smallest) shrinking = Shrinking::no_step;  // a smaller one may fail next time
        } else {
            report_.hint = find_hint(judge_, failure, options_->seed);
        }
        Counterexample& example = report_.counterexample.emplace();
        example = {.difference = failure.difference,
                   .size = problem_->describe_size(failure.input),
                   .found_in = std::move(finding.origin),
                   .found_at = finding.number,
                   .phase = finding.phase,
                   .shrinking = shrinking};
        example.input = std::move(failure.input);
        example.expected = std::move(failure.expected.answer);
        report_.outcome = std::move(failure.outcome);
        if (report_.outcome.verdict == Verdict::time_limit && failures_ == 1 && report_.cases > 1)
            report_.outcome.message += " " + say::right_until_slow();
        if (!report_.outcome.misfit.empty()) report_.outcome.message += " " + report_.outcome.misfit;
    }

    const Problem* problem_;
    Executor* solution_;
    const SearchOptions* options_;
    Judge judge_;
    Report report_;
    std::vector<Timing> timings_;
    std::size_t failures_ = 0;
};

}  // namespace

Report search(const Problem& problem, Executor& solution, const SearchOptions& options) {
    return Search(problem, solution, options).run();
}

}  // namespace puri::check
