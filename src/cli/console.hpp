#pragma once

#include <cstddef>
#include <string>

#include "io/output.hpp"
#include "io/source.hpp"
#include "text/style.hpp"

namespace puri::cli {

/// The language that the first of LC_ALL, LC_MESSAGES and LANG to be set asks for, or else the desktop's.
[[nodiscard]] Language language_of_environment();

/// The command's ends: answers go to standard output, and everything else to standard error.
struct Console {
    Language language = language_of_environment();
    std::size_t threads = 1;
    io::Output out;

    /// Prints "puri: …" on standard error, after any answers that are still buffered.
    void note(const Text& text);

    /// As note(), but said even if the answers can no longer be written.
    void last_word(const Text& text);

    /// Prints at once. If nobody reads it, the work goes on, for the sake of its exit status.
    void print_if_wanted(std::string_view text);

    void note_written(std::span<const std::string> files);

    /// Standard output. Its width is COLUMNS, or the terminal's, or 80.
    [[nodiscard]] Screen screen() const;

    /// Opens an INPUT argument, with a word to a user who may not know that a terminal is waiting for them.
    /// Its notes are printed as they come.
    io::Source open(const std::string& argument);

    /// As open(), but for the fraction problem the argument may be X itself.
    io::Source open_for(std::string_view problem, const std::string& argument);
};

/// If standard error cannot be written, there is nowhere left to say so.
void print_to_standard_error(std::string_view text);

}  // namespace puri::cli
