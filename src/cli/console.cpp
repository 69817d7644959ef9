#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include "io/number.hpp"
#include "text/display.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

void print_note(const std::string& text) {
    // If standard error cannot be written, there is nowhere left to say so.
    std::ignore = std::fputs(("puri: " + text + (text.ends_with('\n') ? "" : "\n")).c_str(), stderr);
}

}  // namespace

void Console::note(const Text& text) {
    out.flush();
    print_note(text.in(language));
}

void Console::last_word(const Text& text) {
    try {
        note(text);
    } catch (const std::exception&) {
        print_note(text.in(language));
    }
}

io::Source Console::open(const std::string& argument) {
    if (argument == "-" && is_terminal(STDIN_FILENO) && is_terminal(STDERR_FILENO)) note(say::waiting_for_input());
    io::Source source = io::Source::open(argument);
    source.on_note([this](const Text& text) { note(text); });
    return source;
}

io::Source Console::open_for(std::string_view problem, const std::string& argument) {
    const bool is_file = argument == "-" || (!parse_digits(argument) && ::access(argument.c_str(), F_OK) == 0);
    const bool is_position = problem == "fraction" && !is_file && io::looks_like_data(argument);
    return is_position ? io::Source(say::literal_input(), argument) : open(argument);
}

void Console::print_if_wanted(std::string_view text) {
    try {
        (out << text).flush();
    } catch (const io::ClosedPipe&) {
        return;
    }
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

void Console::note_written(std::span<const std::string> files) {
    for (const std::string& file : files) note(say::wrote_file(printable(file)));
}

Screen Console::screen() const {
    std::size_t width = 80;
    if (winsize size{}; ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) width = size.ws_col;
    const std::string_view columns = environment("COLUMNS");
    std::from_chars(columns.data(), columns.data() + columns.size(), width);
    return {language, std::clamp<std::size_t>(width, 30, 120),
            is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()};
}

}  // namespace puri::cli
