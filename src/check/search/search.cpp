#include "check/search/search.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "check/advice/growth.hpp"
#include "check/advice/hint.hpp"
#include "check/problem/faults.hpp"
#include "check/search/descent.hpp"
#include "check/search/feed.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

struct Finding {
    ShrinkTask task;
    Phase phase;
    Text origin;
    std::size_t number;
    std::optional<Shrinking> shrinking;  // set if no more shrinking is wanted
};

class Search {
public:
    Search(const Problem& problem, Executor& solution, const SearchOptions& options)
        : problem_(&problem),
          solution_(&solution),
          options_(&options),
          judge_(problem, solution, options.time_limit, options.budget) {}

    Report run() && {
        std::optional<Finding> finding =
            options_->input ? run_case({{*options_->input, say::given_input()}}) : run_schedule();
        if (finding && is_unrunnable(finding->task.failure.outcome.verdict))
            return {.outcome = std::move(finding->task.failure.outcome), .warnings = judge_.warnings()};
        if (finding) describe(std::move(*finding));
        if (!finding) warn_of_growth();
        report_.reference = problem_->oracle->file();
        const bool rests_on_silence = report_.counterexample
                                          ? report_.counterexample->expected.empty() && !problem_->broken_rule
                                          : !judge_.has_seen_an_answer();
        if (rests_on_silence) report_.warnings.push_back(say::answer_is_empty(printable(report_.reference)));
        std::ranges::copy(problem_->oracle->warnings(), std::back_inserter(report_.warnings));
        std::ranges::copy(judge_.warnings(), std::back_inserter(report_.warnings));
        return std::move(report_);
    }

private:
    std::optional<Finding> run_schedule() {
        Schedule schedule(problem_->sources(options_->seed, options_->budget), options_->budget, options_->clock);
        std::optional<Finding> finding = find_first(schedule);
        solution_->foresee({}, judge_.time_limit());
        judge_.announce({});
        if (finding && is_unrunnable(finding->task.failure.outcome.verdict)) return finding;
        if (finding) look_for_shorter(schedule, *finding);
        if (report_.cases == 0) throw ProblemFault(slow_reference_.value_or(say::no_case_at_all()));
        if (!judge_.has_seen_an_answer())
            throw ProblemFault(say::reference_never_prints(printable(problem_->oracle->file())));
        report_.sources = schedule.counts();
        report_.warnings = schedule.warnings();
        report_.was_cut_short = schedule.was_cut_short();
        return finding;
    }

    std::optional<Finding> find_first(Schedule& schedule) {
        Feed feed(schedule, judge_);
        std::optional<Finding> set_aside;
        bool can_foresee = problem_->largest_inputs != nullptr;
        while (const std::optional<ScheduledCase> next = feed.next()) {
            // Most faults show before this, and work on the largest inputs would only delay their report.
            if (next->phase >= Phase::small && std::exchange(can_foresee, false))
                solution_->foresee(problem_->largest_inputs(options_->seed), judge_.time_limit());
            options_->on_progress(next->origin, schedule.share_done());
            std::optional<Finding> finding;
            try {
                finding = run_case(*next);
            } catch (const SlowReference& fault) {
                avoid_slow_reference(*next, fault, schedule);
                feed.forget_batch();
                continue;
            }
            if (!next->is_probe) schedule.count(*next);
            feed.hear_time(latest_.solution + latest_.reference);
            if (!finding) schedule.hear_times(*next, latest_);
            if (finding && is_convincing(finding->task.failure, *next)) return finding;
            if (finding && !set_aside) set_aside = std::move(finding);
        }
        return set_aside;
    }

    // A failure that is not convincing is reported only if the rest of the search finds none.
    bool is_convincing(const Trial& failure, const Case& made) {
        const Verdict verdict = failure.outcome.verdict;
        if (made.is_probe) return verdict == Verdict::time_limit;
        if (!failure.expected.answer.empty() || is_unrunnable(verdict)) return true;
        // The reference printed nothing. It may never print, or the generator may have broken a promise.
        const bool is_vouched_for = problem_->broken_rule || verdict != Verdict::wrong_answer;
        ignores_empty_answers_ = !is_vouched_for || !judge_.has_seen_an_answer();
        return !ignores_empty_answers_;
    }

    void avoid_slow_reference(const ScheduledCase& too_large, const SlowReference& fault, Schedule& schedule) {
        const Text size = problem_->describe_size(too_large.input);
        // A steered generator starts with its very smallest input.
        slow_reference_ = too_large.steering || too_large.phase < Phase::small
                              ? fault.text()
                              : say::inputs_too_large(too_large.origin, printable(problem_->oracle->file()), size);
        if (too_large.steering && report_.cases == 0) throw ProblemFault(fault.text());
        judge_.warn_once("slow", say::reference_too_slow(size));
        schedule.avoid_inputs_like(too_large);
    }

    // A shorter failure is a better start for shrinking as text, and without shrinking it is all there is to offer.
    void look_for_shorter(Schedule& schedule, Finding& best) {
        if (problem_->simplify || best.task.steering || best.task.failure.outcome.verdict == Verdict::time_limit)
            return;
        const Budget& budget = options_->budget;
        std::size_t cases =
            can_shrink(*problem_, best.task) ? budget.cases_before_shrinking : budget.cases_instead_of_shrinking;
        ignores_empty_answers_ = !best.task.failure.expected.answer.empty();
        for (std::optional<ScheduledCase> next; cases-- > 0 && (next = schedule.next(Phase::small));) {
            if (!next->steering && !is_simpler(next->input, best.task.failure.input)) continue;
            require_legal(*problem_, *next);
            try {
                std::optional<Finding> other = run_case(*next);
                if (other && !is_unrunnable(other->task.failure.outcome.verdict)) best = std::move(*other);
            } catch (const SlowReference& fault) {
                avoid_slow_reference(*next, fault, schedule);
            }
            if (best.task.steering) return;
        }
    }

    std::optional<Finding> run_case(const ScheduledCase& next) {
        Finding finding{.phase = next.phase, .origin = next.origin, .number = report_.cases + 1};
        finding.task.steering = next.steering;
        try {
            try_case(next, finding);
        } catch (const NoAnswer& fault) {
            if (problem_->broken_rule || next.phase == Phase::given) throw;
            throw ProblemFault(fault.text() + "\n" + say::input_may_be_illegal(next.origin));
        }
        const Trial& trial = finding.task.failure;
        latest_ = {trial.outcome.time, trial.expected.time, judge_.time_limit()};
        if (!next.is_probe) ++report_.cases;
        if (trial.failed() && ignores_empty_answers_ && trial.expected.answer.empty()) return std::nullopt;
        if (trial.failed()) {
            ++failures_;
            // The probe's own shape has just passed at a smaller size, so there is no endless loop to look for.
            if (next.is_probe && trial.outcome.verdict == Verdict::time_limit && has_long_limit())
                finding.shrinking = Shrinking::out_of_time;
            return finding;
        }
        note_pass(next, trial);
        return std::nullopt;
    }

    [[nodiscard]] bool has_long_limit() const {
        const Budget& budget = options_->budget;
        return (2 * judge_.time_limit()) + budget.slow_shrink_time > budget.slow_verdict_time;
    }

    void try_case(const ScheduledCase& next, Finding& finding) {
        Trial& trial = finding.task.failure;
        if (next.phase >= Phase::largest || next.is_probe || next.input.size() > options_->budget.shared_bytes) {
            trial = judge_.try_alone(next.input);
            return;
        }
        trial = judge_.try_shared(next.input, judge_.short_limit());
        if (ignores_empty_answers_ && trial.expected.answer.empty()) return;
        const bool may_be_endless = trial.outcome.verdict == Verdict::time_limit && has_long_limit() &&
                                    next.phase != Phase::exhaustive && next.phase <= Phase::small &&
                                    can_shrink(*problem_, finding.task) && !std::exchange(sought_endless_loop_, true);
        if (may_be_endless) {
            finding.shrinking = shrink_endless_loop(judge_, finding.task, options_->clock, shrink_listener());
            if (finding.shrinking) return;
        }
        trial = judge_.confirm(std::move(trial));
        if (may_be_endless && trial.outcome.verdict == Verdict::time_limit) finding.shrinking = Shrinking::out_of_time;
    }

    void note_pass(const Case& passed, const Trial& trial) {
        const std::size_t bytes = passed.input.size();
        timings_.push_back({bytes, trial.outcome.time, trial.expected.time});
        const auto notable = [&] {
            return NotableCase{trial.outcome.time, bytes, passed.origin, problem_->describe_size(passed.input)};
        };
        if (trial.outcome.time >= report_.slowest.time) report_.slowest = notable();
        if (!passed.is_probe && (bytes > report_.largest.bytes || report_.cases == 1)) report_.largest = notable();
    }

    [[nodiscard]] std::function<void(double)> shrink_listener() const {
        return [this](double used) { options_->on_progress(say::shrinking(), used); };
    }

    void warn_of_growth() {
        const std::optional<Growth> growth = find_fast_growth(timings_);
        if (!growth) return;
        report_.warnings.push_back(say::grows_fast(power_of_n(*growth, problem_->dimensions), report_.slowest.size,
                                                   fmt::format("{:.2f}", report_.slowest.time.count()),
                                                   std::lround(growth->excess)));
    }

    Shrinking make_smaller(Finding& finding) {
        if (finding.shrinking) return *finding.shrinking;
        if (finding.phase == Phase::exhaustive) return Shrinking::smallest;
        if (finding.phase == Phase::given && !options_->shrinks_input) return Shrinking::not_tried;
        std::optional<Trial> listed;
        if (finding.phase == Phase::simplest) listed = finding.task.failure;
        const Shrinking shrinking = shrink(judge_, finding.task, options_->clock, shrink_listener());
        // It was chosen to be easy to read, so only a shorter one is better.
        if (listed && listed->input.size() == finding.task.failure.input.size()) finding.task.failure = *listed;
        return shrinking;
    }

    void describe(Finding finding) {
        Shrinking shrinking = make_smaller(finding);
        Trial& failure = finding.task.failure;
        if (failure.outcome.verdict == Verdict::wrong_answer)
            problem_->oracle->confirm(failure.input, failure.expected.answer);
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
    CaseTimes latest_{};
    std::size_t failures_ = 0;
    std::optional<Text> slow_reference_;  // what to say if that leaves no case at all
    bool ignores_empty_answers_ = false, sought_endless_loop_ = false;
};

}  // namespace

Report search(const Problem& problem, Executor& solution, const SearchOptions& options) {
    return Search(problem, solution, options).run();
}

}  // namespace puri::check
