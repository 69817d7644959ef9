#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "check/problem/named_text.hpp"
#include "check/search/budget.hpp"
#include "languages/build_folder.hpp"
#include "native/terms.hpp"
#include "process/work_clock.hpp"

namespace puri::native {

/// Builds and runs programs as processes of this machine.
class Machine final : public check::Platform {
public:
    /// `threads` is how many cores one check may keep busy.
    Machine(languages::BuildSettings settings, std::size_t threads)
        : settings_(std::move(settings)), threads_(threads) {}

    [[nodiscard]] check::LanguageFacts language_of(const std::string& file) const override;
    [[nodiscard]] check::Program build(const BuildOrder& order) const override;
    [[nodiscard]] std::optional<Text> why_edits_are_unsafe(const BuildOrder& solution) const override;
    [[nodiscard]] Seconds now() const override { return clock_.now(); }
    void do_all(std::span<const std::function<void()>> tasks) const override;
    [[nodiscard]] std::shared_ptr<check::Inspection> inspect(const check::ReadyProblem& problem,
                                                             const BuildOrder& solution,
                                                             const check::SearchOptions& options) const override;

private:
    languages::BuildSettings settings_;
    std::size_t threads_;
    mutable process::WorkClock clock_;
};

/// The budget of a check on this system, if no option changes it.
[[nodiscard]] check::Budget usual_budget();

/// Reading it throws Interrupted if Ctrl-C comes while a pipe is stalled.
[[nodiscard]] check::NamedText file_at(const std::string& path);

}  // namespace puri::native
