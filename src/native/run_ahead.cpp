#include "native/run_ahead.hpp"

#include <utility>

#include "process/interrupt.hpp"

namespace puri::native {

void RunAhead::foresee(const std::vector<check::LazyInput>& inputs, Seconds time_limit) {
    worker_ = {};
    if (inputs.empty()) return;
    worker_ = std::jthread([this, inputs, time_limit, stops = process::stop_tokens()](const std::stop_token& stop) {
        const process::StoppableWork work(stop, stops);
        // Two cores can slow each other, so a case that may be near the limit is left to be run in turn.
        work_ahead(stop, inputs, time_limit / 4);
    });
}

Outcome RunAhead::run(const Job& job) {
    EarlyOutcome early = job.needs_fresh_state ? take_early_outcome(job.input) : std::nullopt;
    return early && early->time <= job.time_limit ? std::move(*early) : in_turn_->run(job);
}

RunAhead::EarlyOutcome RunAhead::take_early_outcome(std::string_view input) {
    std::unique_lock lock(mutex_);
    latest_in_turn_ = input;
    const auto begun = begun_ahead_.find(input);
    if (begun == begun_ahead_.end()) return std::nullopt;
    have_met_ = true;
    std::future<EarlyOutcome> outcome = std::move(begun_ahead_.extract(begun).mapped());
    lock.unlock();
    return outcome.get();
}

void RunAhead::work_ahead(const std::stop_token& stop, const std::vector<check::LazyInput>& to_come,
                          Seconds time_limit) {
    for (auto make = to_come.rbegin(); make != to_come.rend() && !stop.stop_requested(); ++make) {
        const std::string input = (*make)();
        if (input.empty()) continue;
        std::promise<EarlyOutcome> promise;
        {
            const std::scoped_lock lock(mutex_);
            if (have_met_ || input == latest_in_turn_) return;
            begun_ahead_.emplace(input, promise.get_future());
        }
        EarlyOutcome outcome = try_ahead(input, time_limit);
        const bool went_well = outcome && outcome->verdict == Verdict::pass;
        promise.set_value(std::move(outcome));
        if (!went_well) return;
    }
}

RunAhead::EarlyOutcome RunAhead::try_ahead(std::string_view input, Seconds time_limit) {
    try {
        Outcome outcome = ahead_->run({.input = input, .time_limit = time_limit, .needs_fresh_state = true});
        // These two limits were not the real ones.
        if (outcome.verdict == Verdict::time_limit || outcome.verdict == Verdict::output_limit) return std::nullopt;
        return outcome;
    } catch (const std::exception&) {
        return std::nullopt;  // an interrupt, or trouble with the machine, which the run in turn will meet and report
    }
}

}  // namespace puri::native
