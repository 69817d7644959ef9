#pragma once

#include <chrono>
#include <optional>

#include "cli/console.hpp"

namespace puri::cli {

/// A bar on standard error, if that is a terminal and the work lasts. It is wiped on destruction.
class ProgressBar {
public:
    explicit ProgressBar(const Console& console);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Whether show() would draw now. Cheap enough to ask often.
    [[nodiscard]] bool is_due() const { return on_terminal_ && std::chrono::steady_clock::now() >= next_draw_; }

    /// With no share, as for a pipe of unknown length, only the label is shown.
    void show(const Text& label, std::optional<double> share_done);

private:
    Screen screen_;
    bool on_terminal_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace puri::cli
