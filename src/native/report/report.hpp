// The forms of check's findings: a report on one file, a table of several, JSON, and a page.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/walkthrough.hpp"
#include "native/check.hpp"
#include "text/style.hpp"

namespace puri::report {

/// What all the files of one call have in common.
struct CheckCall {
    check::ProblemChoice problem;
    check::CheckOrder order;
    std::optional<std::string> reference;
    std::vector<std::string> problem_words, option_words;  ///< What a replay must repeat, before and after the file.
};

struct CheckedFile {
    std::string name;
    check::Report report;
};

/// A file that holds the failing input.
struct InputFile {
    std::string path;
    bool is_temporary = false;
};

/// Whether a command can hold the input itself.
[[nodiscard]] bool fits_a_command(std::string_view input);

[[nodiscard]] std::string full_report(const CheckCall& call, const CheckedFile& file,
                                      const std::optional<InputFile>& input_file, const Screen& screen);
[[nodiscard]] std::string report_table(const CheckCall& call, std::span<const CheckedFile> files, const Screen& screen);
[[nodiscard]] std::string json_report(const CheckCall& call, const CheckedFile& file, bool with_name, Language language,
                                      std::string_view problem = {});

/// The line for a file that could not be checked.
[[nodiscard]] std::string json_trouble(const std::string& file, const Text& trouble, Language language);

/// For a table: the failing input on one line, or the slowest time.
[[nodiscard]] Text note_on(const CheckedFile& file);

/// The file must have a counterexample. A built-in problem's walk-through follows it.
[[nodiscard]] std::string report_page(const CheckCall& call, const CheckedFile& file, Language language);

}  // namespace puri::report
