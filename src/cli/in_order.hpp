#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <thread>
#include <vector>

#include "cli/progress.hpp"

namespace puri::cli {

/// Works through numbered jobs on several threads, and gives each result, or its exception, when asked for it.
/// Destruction waits for the jobs under way, and drops the rest.
template <class Result>
class InOrder {
public:
    InOrder(std::size_t jobs, std::size_t threads, const std::function<Result(std::size_t)>& work) {
        for (std::size_t i = 0; i < jobs; ++i)
            futures_.push_back(tasks_.emplace_back([work, i] { return work(i); }).get_future());
        while (threads_.size() < std::min(jobs, threads)) {
            threads_.emplace_back([this] {
                for (std::size_t i = 0; (i = next_++) < tasks_.size();) tasks_[i]();
            });
        }
    }
    InOrder(const InOrder&) = delete;
    InOrder& operator=(const InOrder&) = delete;
    ~InOrder() { next_ = tasks_.size(); }

    /// Waits for a job, showing how many are done before it.
    [[nodiscard]] Result take(std::size_t job, const Text& name, const Console& console) {
        for (ProgressBar bar(console);
             futures_[job].wait_for(std::chrono::milliseconds(50)) != std::future_status::ready;) {
            bar.show(name, static_cast<double>(job) / static_cast<double>(futures_.size()));
        }
        return futures_[job].get();
    }

private:
    std::vector<std::packaged_task<Result()>> tasks_;
    std::vector<std::future<Result>> futures_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace puri::cli
