#include "native/prefetcher.hpp"

#include <algorithm>

#include "process/interrupt.hpp"

namespace puri::native {

void Prefetcher::prefetch(const Job& job, std::span<const std::string> later_inputs) {
    drop_prefetched();
    inputs_.assign(1, std::string(job.input));
    inputs_.insert(inputs_.end(), later_inputs.begin(), later_inputs.end());
    job_ = job;
    job_.input = inputs_.front();
    stop_ = {};
    outcomes_ = std::async(std::launch::async, [this, stop = stop_.get_token(), stops = process::stop_tokens()] {
        const process::StoppableWork work(stop, stops);
        return executor_->run_batch(job_, std::span(inputs_).subspan(1));
    });
}

std::vector<Outcome> Prefetcher::run_batch(const Job& job, std::span<const std::string> later_inputs) {
    if (is_prefetched(job, later_inputs)) {
        std::vector<Outcome> outcomes = outcomes_.get();
        // The room for an answer is known only once the right answer is, and may be more than was assumed.
        const auto flood = std::ranges::find(outcomes, Verdict::output_limit, &Outcome::verdict);
        outcomes.erase(flood, outcomes.end());
        if (!outcomes.empty()) return outcomes;
    }
    drop_prefetched();
    return executor_->run_batch(job, later_inputs);
}

bool Prefetcher::is_prefetched(const Job& job, std::span<const std::string> later_inputs) const {
    return outcomes_.valid() && !job.needs_fresh_state && job.input == job_.input &&
           job.time_limit == job_.time_limit && std::ranges::equal(later_inputs, std::span(inputs_).subspan(1));
}

void Prefetcher::drop_prefetched() {
    // Stopping it ends its process. That costs more than waiting for a batch of small cases.
    constexpr Seconds worth_waiting{0.1};
    if (outcomes_.valid() && outcomes_.wait_for(worth_waiting) != std::future_status::ready) stop_.request_stop();
    outcomes_ = {};
}

}  // namespace puri::native
