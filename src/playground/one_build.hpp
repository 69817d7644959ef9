#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include "check/run/platform.hpp"

namespace puri::playground {

/// A platform that keeps the solution that it built last. After its search, a check of the page also tries the last
/// counterexample, and a second run of the compiler would take longer than all the rest.
class OneBuild final : public check::Platform {
public:
    explicit OneBuild(const check::Platform& platform) : platform_(&platform) {}

    [[nodiscard]] check::Program build(const check::BuildOrder& order) const override {
        if (order.role != check::Role::solution || order.is_edited) return platform_->build(order);
        const std::scoped_lock lock(mutex_);
        if (!last_ || !makes_the_same(last_->first, order)) last_.emplace(order, platform_->build(order));
        return last_->second;
    }

    [[nodiscard]] check::LanguageFacts language_of(const std::string& file) const override {
        return platform_->language_of(file);
    }
    [[nodiscard]] std::optional<Text> why_edits_are_unsafe(const check::BuildOrder& solution) const override {
        return platform_->why_edits_are_unsafe(solution);
    }
    [[nodiscard]] check::Seconds now() const override { return platform_->now(); }
    void do_all(std::span<const std::function<void()>> tasks) const override { platform_->do_all(tasks); }
    [[nodiscard]] std::shared_ptr<check::Inspection> inspect(const check::ReadyProblem& problem,
                                                             const check::BuildOrder& solution,
                                                             const check::SearchOptions& options) const override {
        return platform_->inspect(problem, solution, options);
    }

private:
    // The other terms are the problem's, and one request has one problem.
    static bool makes_the_same(const check::BuildOrder& first, const check::BuildOrder& second) {
        return first.source == second.source && first.calling.earlier_input == second.calling.earlier_input;
    }

    const check::Platform* platform_;
    mutable std::mutex mutex_;
    mutable std::optional<std::pair<check::BuildOrder, check::Program>> last_;
};

}  // namespace puri::playground
