#include "os/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string_view>
#include <tuple>

namespace puri::os {

// As errors from write(), these let temporary files and children be cleared away.
void prepare_standard_streams() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1;
}

bool obeys_escapes(int descriptor) {
    const char* kind = std::getenv("TERM");
    return is_terminal(descriptor) && (kind == nullptr || kind != std::string_view("dumb"));
}

std::optional<std::size_t> terminal_width(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

}  // namespace puri::os
