#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "os/file.hpp"
#include "os/terminal.hpp"
#include "text/display.hpp"

namespace puri::cli {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

void replace_line(const std::string& text) {
    print_to_standard_error("\r" + text + "\x1B[K");
}

}  // namespace

ProgressBar::ProgressBar(const Console& console)
    : screen_(console.screen()),
      on_terminal_(os::obeys_escapes(os::standard_error)),
      next_draw_(steady_clock::now() + milliseconds(300)) {}

ProgressBar::~ProgressBar() {
    if (drawn_) replace_line("");
}

void ProgressBar::show(const Text& label, std::optional<double> share_done) {
    if (!is_due()) return;
    next_draw_ = steady_clock::now() + milliseconds(80);
    drawn_ = true;
    std::string line = label.in(screen_.language);
    if (share_done) {
        constexpr double cells = 20;
        const double share = std::clamp(*share_done, 0.0, 1.0);
        line = fmt::format("[{:<20}] {:3.0f}% {}", std::string(static_cast<std::size_t>(share * cells), '#'),
                           share * 100, line);
    }
    replace_line(wrap(line, screen_.width - 1).front());
}

}  // namespace puri::cli
