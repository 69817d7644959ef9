#pragma once

#include <future>
#include <memory>
#include <stop_token>

#include "check/search/search.hpp"
#include "native/helpers.hpp"
#include "native/languages/toolchain.hpp"

namespace puri::check {

/// A second build of a solution, under sanitizers, and a second search, for undefined behaviour. It changes no verdict.
class Inspection {
public:
    /// With a spare thread the work starts at once, and otherwise when it is asked for.
    Inspection(const ReadyProblem& problem, BuildOrder order, SearchOptions options, bool has_spare_thread);
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;
    ~Inspection();

    /// Gives a failure its line and cause, and a pass a warning if it was by luck.
    void add_to(Report& report);

private:
    void explain_failure(Report& report, const std::string& input);

    std::stop_source stop_building_, stop_searching_;
    std::shared_future<std::shared_ptr<const Program>> program_;
    std::future<Report> search_;
};

}  // namespace puri::check
