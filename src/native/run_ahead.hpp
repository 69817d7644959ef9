#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "native/terms.hpp"

namespace puri::native {

/// Runs a solution's cases in turn, while a second copy of it, on another core, works back from the end of those that
/// are foreseen. The search still hears of them in their order, so its report is the same.
class RunAhead final : public Executor {
public:
    /// Both executors run the same program.
    RunAhead(std::shared_ptr<Executor> in_turn, std::shared_ptr<Executor> ahead)
        : in_turn_(std::move(in_turn)), ahead_(std::move(ahead)) {}

    std::vector<Outcome> run_batch(const Job& job, std::span<const std::string> later_inputs) override {
        return in_turn_->run_batch(job, later_inputs);
    }

    void prefetch(const Job& job, std::span<const std::string> later_inputs) override {
        in_turn_->prefetch(job, later_inputs);
    }

    Outcome run(const Job& job) override;
    void foresee(const std::vector<check::LazyInput>& inputs, Seconds time_limit) override;

private:
    using EarlyOutcome = std::optional<Outcome>;  // none if the case must be run again

    void work_ahead(const std::stop_token& stop, const std::vector<check::LazyInput>& to_come, Seconds time_limit);
    EarlyOutcome try_ahead(std::string_view input, Seconds time_limit);
    EarlyOutcome take_early_outcome(std::string_view input);

    std::shared_ptr<Executor> in_turn_, ahead_;
    std::mutex mutex_;
    std::map<std::string, std::future<EarlyOutcome>, std::less<>> begun_ahead_;
    std::string latest_in_turn_;
    bool have_met_ = false;
    std::jthread worker_;  // last, so that it ends first
};

}  // namespace puri::native
