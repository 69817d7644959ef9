#include "check/search/feed.hpp"

#include <algorithm>
#include <utility>

#include "check/problem/faults.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {

void require_legal(const Problem& problem, const Case& made) {
    if (!problem.broken_rule) return;
    if (const std::optional<Text> rule = problem.broken_rule(made.input))
        throw ProblemFault(say::illegal_case(made.origin, *rule) + quoted_input(made.input));
}

std::optional<ScheduledCase> Feed::next() {
    std::optional<ScheduledCase> found = schedule_->next();
    if (!found) return std::nullopt;
    if (legal_ahead_ == 0 && found->phase <= Phase::small) begin_batch(*found);
    if (legal_ahead_ > 0) {
        --legal_ahead_;
    } else {
        require_legal(judge_->problem(), *found);
    }
    return found;
}

void Feed::begin_batch(const ScheduledCase& first) {
    // Longer batches gain nothing, and would keep a failure at their start waiting.
    constexpr Seconds longest_batch{0.1};
    const Budget& budget = judge_->budget();
    const bool was_quick = std::exchange(batch_time_, {}) < longest_batch;
    batch_cases_ = std::clamp<std::size_t>(was_quick ? 2 * batch_cases_ : batch_cases_ / 2, 1, budget.batch_cases);

    std::vector<std::string> inputs = schedule_->look_ahead(batch_cases_ - 1);
    inputs.insert(inputs.begin(), first.input);
    const auto keep_until = [&](auto is_unfit) { inputs.erase(std::ranges::find_if(inputs, is_unfit), inputs.end()); };
    keep_until([&](const std::string& input) { return input.size() > budget.shared_bytes; });

    // The batch ends before any trouble, which is met again when that case has its turn.
    const Problem& problem = judge_->problem();
    if (problem.announce_to_validator) problem.announce_to_validator(inputs);
    keep_until([&](const std::string& input) {
        try {
            return problem.broken_rule && problem.broken_rule(input);
        } catch (const ProblemFault&) {
            return true;
        }
    });
    if (problem.announce_to_validator) problem.announce_to_validator({});
    judge_->announce(inputs);
    legal_ahead_ = inputs.size();
}

}  // namespace puri::check
