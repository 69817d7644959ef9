#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "check/run/executor.hpp"

namespace puri::check {

/// Runs a solution's cases in turn, while a second copy of it, on another core, works back from the end of those that
/// are foreseen. The search still hears of them in their order, so its report is the same.
class RunAhead final : public Executor {
public:
    /// Both executors run the same program, and must outlive this.
    RunAhead(Executor& in_turn, Executor& ahead) : in_turn_(&in_turn), ahead_(&ahead) {}

    Outcome run(const Job& job) override;
    void foresee(const std::vector<LazyInput>& inputs, Seconds time_limit) override;

private:
    using EarlyOutcome = std::optional<Outcome>;  // none if the case must be run again

    void work_ahead(const std::stop_token& stop, const std::vector<LazyInput>& to_come, Seconds time_limit);
    EarlyOutcome try_ahead(std::string_view input, Seconds time_limit);
    EarlyOutcome take_early_outcome(std::string_view input);

    Executor *in_turn_, *ahead_;
    std::mutex mutex_;
    std::map<std::string, std::future<EarlyOutcome>, std::less<>> begun_ahead_;
    std::string latest_in_turn_;
    bool have_met_ = false;
    std::jthread worker_;  // last, so that it ends first
};

}  // namespace puri::check
