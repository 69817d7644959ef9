#pragma once

#include <future>
#include <memory>
#include <stop_token>

#include "check/check.hpp"
#include "languages/toolchain.hpp"
#include "native/terms.hpp"

namespace puri::native {

/// A second build of a solution, under sanitizers, and a second search, for undefined behaviour. It changes no verdict.
class SanitizerInspection final : public check::Inspection {
public:
    /// With a spare thread the work starts at once, and otherwise when it is asked for.
    SanitizerInspection(const check::ReadyProblem& problem, BuildOrder order, const languages::BuildSettings& settings,
                        check::SearchOptions options, bool has_spare_thread);
    SanitizerInspection(const SanitizerInspection&) = delete;
    SanitizerInspection& operator=(const SanitizerInspection&) = delete;
    ~SanitizerInspection() override;

    /// Gives a failure its line and cause, and a pass a warning if it was by luck.
    void add_to(check::Report& report) override;

private:
    void explain_failure(check::Report& report, const std::string& input);

    std::stop_source stop_building_, stop_searching_;
    std::shared_future<std::shared_ptr<const languages::BuiltProgram>> program_;
    std::future<check::Report> search_;
};

}  // namespace puri::native
