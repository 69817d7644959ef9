#pragma once

#include <future>
#include <memory>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "native/terms.hpp"

namespace puri::native {

/// Runs a prefetched batch on a thread of its own. If the next call asks for anything else, that work is dropped.
class Prefetcher final : public Executor {
public:
    explicit Prefetcher(std::shared_ptr<Executor> executor) : executor_(std::move(executor)) {}
    Prefetcher(const Prefetcher&) = delete;
    Prefetcher& operator=(const Prefetcher&) = delete;
    ~Prefetcher() override { stop_.request_stop(); }

    Outcome run(const Job& job) override { return std::move(run_batch(job, {}).front()); }
    std::vector<Outcome> run_batch(const Job& job, std::span<const std::string> later_inputs) override;
    void prefetch(const Job& job, std::span<const std::string> later_inputs) override;

private:
    [[nodiscard]] bool is_prefetched(const Job& job, std::span<const std::string> later_inputs) const;
    void drop_prefetched();

    std::shared_ptr<Executor> executor_;
    Job job_{};
    std::vector<std::string> inputs_;
    std::stop_source stop_;
    std::future<std::vector<Outcome>> outcomes_;  // last, so that its thread ends first
};

}  // namespace puri::native
