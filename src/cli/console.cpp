#include "cli/console.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <string_view>

#include <filesystem>
#include "io/number.hpp"
#include "os/desktop.hpp"
#include "os/file.hpp"
#include "os/terminal.hpp"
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
    print_to_standard_error("puri: " + text + (text.ends_with('\n') ? "" : "\n"));
}

}  // namespace

Language language_of_environment() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string_view locale = environment(variable);
        if (locale.empty()) continue;
        return locale.substr(0, locale.find_first_of("_.-@")) == "ko" ? Language::korean : Language::english;
    }
    return os::desktop_language();
}

void print_to_standard_error(std::string_view text) {
    for (std::ptrdiff_t size = 0; !text.empty() && (size = os::write_some(os::standard_error, text)) > 0;)
        text.remove_prefix(static_cast<std::size_t>(size));
}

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
    if (argument == "-" && os::is_terminal(os::standard_input) && os::is_terminal(os::standard_error))
        note(say::waiting_for_input());
    io::Source source = io::Source::open(argument);
    source.on_note([this](const Text& text) { note(text); });
    return source;
}

io::Source Console::open_for(std::string_view problem, const std::string& argument) {
    std::error_code absent;
    const bool is_file = argument == "-" || (!parse_digits(argument) && std::filesystem::exists(argument, absent));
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

void Console::note_written(std::span<const std::string> files) {
    for (const std::string& file : files) note(say::wrote_file(printable(file)));
}

Screen Console::screen() const {
    std::size_t width = os::terminal_width(os::standard_output).value_or(80);
    const std::string_view columns = environment("COLUMNS");
    std::from_chars(columns.data(), columns.data() + columns.size(), width);
    return {language, std::clamp<std::size_t>(width, 30, 120),
            os::obeys_escapes(os::standard_output) && environment("NO_COLOR").empty()};
}

}  // namespace puri::cli
