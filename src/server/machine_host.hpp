#pragma once

#include <cstddef>
#include <functional>
#include <utility>

#include "native/platform.hpp"
#include "playground/playground.hpp"

namespace puri::server {

/// What each check may use of this machine.
struct Means {
    languages::BuildSettings settings;
    std::size_t threads = 1;
};

/// Judges the page's programs just as `puri check` would with no option, but looks longer for a fix.
class MachineHost final : public playground::Host {
public:
    using ProgressListener = std::function<void(const Text& activity, double share)>;

    MachineHost(const Means& means, ProgressListener on_progress)
        : machine_(means.settings, means.threads), on_progress_(std::move(on_progress)) {}

    [[nodiscard]] const check::Platform& platform() const override { return machine_; }
    [[nodiscard]] check::CheckOrder order_for(const check::ProblemFacts& problem) const override;
    [[nodiscard]] Text small_print(const check::ProblemFacts& problem, const check::Report& report) const override;

private:
    native::Machine machine_;
    ProgressListener on_progress_;
};

}  // namespace puri::server
