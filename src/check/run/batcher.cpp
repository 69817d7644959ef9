#include "check/run/batcher.hpp"

#include <iterator>
#include <utility>

namespace puri::check {

void Batcher::announce(std::span<const std::string> inputs) {
    announced_.assign(inputs.begin(), inputs.end());
    next_ = 0;
    waiting_.clear();
}

void Batcher::prefetch(Job job) {
    if (job.needs_fresh_state || announced_.empty()) return;
    job.input = announced_.front();
    executor_->prefetch(job, std::span(announced_).subspan(1));
}

Outcome Batcher::run(const Job& job) {
    if (job.needs_fresh_state || next_ == announced_.size() || announced_[next_] != job.input)
        return executor_->run(job);
    ++next_;
    if (waiting_.empty()) {
        std::vector<Outcome> outcomes = executor_->run_batch(job, std::span(announced_).subspan(next_));
        waiting_.assign(std::make_move_iterator(outcomes.begin()), std::make_move_iterator(outcomes.end()));
    }
    Outcome outcome = std::move(waiting_.front());
    waiting_.pop_front();
    return outcome;
}

}  // namespace puri::check
