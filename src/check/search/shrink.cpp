#include "check/search/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "check/search/descent.hpp"

namespace puri::check {
namespace {

constexpr Seconds shrink_budget{10};

class Shrinker {
public:
    Shrinker(Judge& judge, const ShrinkTask& task, const Clock& clock, const std::function<void(double)>& on_attempt)
        : judge_(&judge), task_(&task), clock_(&clock), on_attempt_(&on_attempt) {}

    // Gives the simplest failure that `run` leads to within the budget.
    std::pair<Trial, Shrinking> descend(Seconds budget, std::function<Trial(std::string)> run) const {
        const Seconds start = (*clock_)();
        Descent descent(*judge_, task_->failure, std::move(run), [&] {
            const double used = ((*clock_)() - start) / budget;
            if (used >= 1) throw BudgetSpent();
            (*on_attempt_)(used);
        });
        try {
            const bool replayed = task_->steering && descend_by_choices(descent, *task_->steering);
            if (judge_->problem().simplify) {
                descend_by_problem(descent);
            } else if (judge_->problem().broken_rule) {
                descend_by_text(descent);
            } else if (!replayed) {
                return {descent.best(), Shrinking::no_means};
            }
            return {descent.best(), Shrinking::no_step};
        } catch (const BudgetSpent&) {
            return {descent.best(), Shrinking::out_of_time};
        }
    }

    // Shared trials are many times faster, so only the last failure is tried alone. Nothing if it then passes.
    [[nodiscard]] std::optional<std::pair<Trial, Shrinking>> descend_quickly(Seconds budget, Seconds limit) const {
        auto found = descend(budget, [&](std::string input) { return judge_->try_shared(std::move(input), limit); });
        Trial& simplest = found.first;
        if (simplest.input == task_->failure.input ||
            (simplest.outcome.fresh_state && simplest.outcome.verdict != Verdict::time_limit))
            return found;
        simplest = judge_->try_alone(simplest.input);
        return simplest.fails_like(task_->failure) ? std::optional(found) : std::nullopt;
    }

    // Every run that is too slow costs the whole limit. So the input is first shrunk under a far shorter one, which is
    // enough for an endless loop, and leaves a chain of ever smaller inputs to choose from otherwise.
    [[nodiscard]] std::pair<Trial, Shrinking> shrink_slow() const {
        std::vector<std::string> chain;
        auto [simplest, shrinking] = descend(shrink_budget / 3, [&](std::string input) {
            Trial trial = judge_->try_shared(std::move(input), judge_->short_limit() / 5);
            if (trial.fails_like(task_->failure)) chain.push_back(trial.input);
            return trial;
        });
        if (chain.empty()) return {task_->failure, shrinking};
        const Trial smallest = judge_->try_alone(simplest.input);
        if (smallest.fails_like(task_->failure)) return {smallest, shrinking};

        // With a short limit, candidates can be run in full. They count only if they are clearly too slow.
        if (judge_->time_limit() <= shrink_budget / 5) {
            return descend_quickly(shrink_budget / 2, 1.25 * judge_->time_limit())
                .value_or(std::pair(task_->failure, Shrinking::out_of_time));
        }
        // Otherwise there is time for one: the smallest that quadratic growth would make twice too slow.
        const double bytes =
            static_cast<double>(smallest.input.size()) * std::sqrt(2 * judge_->time_limit() / smallest.outcome.time);
        std::ranges::reverse(chain);
        const auto chosen = std::ranges::find_if(
            chain, [&](const std::string& input) { return static_cast<double>(input.size()) >= bytes; });
        if (chosen != chain.end() && 3 * chosen->size() <= task_->failure.input.size()) {
            if (Trial trial = judge_->try_alone(*chosen); trial.fails_like(task_->failure))
                return {std::move(trial), Shrinking::out_of_time};
        }
        return {task_->failure, Shrinking::out_of_time};
    }

    // Here a slow candidate is simply of no interest.
    [[nodiscard]] std::pair<Trial, Shrinking> shrink_other() const {
        const Seconds limit = std::clamp(4 * task_->failure.outcome.time, judge_->short_limit(), judge_->time_limit());
        if (auto found = descend_quickly(shrink_budget, limit)) return *found;
        return descend(shrink_budget, [&](std::string input) { return judge_->try_quickly(std::move(input)); });
    }

private:
    Judge* judge_;
    const ShrinkTask* task_;
    const Clock* clock_;
    const std::function<void(double)>* on_attempt_;
};

}  // namespace

bool can_shrink(const Problem& problem, const ShrinkTask& task) {
    return task.steering || problem.simplify || problem.broken_rule;
}

Shrinking shrink(Judge& judge, ShrinkTask& task, const Clock& clock, const std::function<void(double)>& on_attempt) {
    const Shrinker shrinker(judge, task, clock, on_attempt);
    auto [simplest, shrinking] =
        task.failure.outcome.verdict == Verdict::time_limit ? shrinker.shrink_slow() : shrinker.shrink_other();
    task.failure = std::move(simplest);
    return shrinking;
}

}  // namespace puri::check
