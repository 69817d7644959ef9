#include "cli/help.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "text/display.hpp"
#include "text/phrases/command_line.hpp"

namespace puri::cli {
namespace {

struct Entry {
    std::string term;
    Text meaning;
};

void append_entries(std::vector<Entry>& entries, std::span<const Option> options) {
    for (const Option& option : options) {
        std::string term = "--" + std::string(option.name);
        if (!option.value.empty()) term.append(" ").append(option.value);
        entries.push_back({std::move(term), option.help()});
    }
}

// Blocks of text with an empty line between them.
class HelpPage {
public:
    HelpPage(Language language, std::size_t width) : language_(language), width_(width) {}

    void paragraph(const Text& text) {
        if (!text_.empty()) text_ += '\n';
        for (const std::string& line : wrap(text.in(language_), width_)) text_ += line + '\n';
    }

    void list(const Text& heading, std::span<const Entry> entries) {
        paragraph(heading);
        std::size_t indent = 0;
        for (const Entry& entry : entries) indent = std::max(indent, entry.term.size() + 4);
        for (const Entry& entry : entries) {
            std::string lead = "  " + entry.term;
            for (const std::string& line : wrap(entry.meaning.in(language_), std::max(width_, indent + 20) - indent)) {
                text_ += pad_right(std::exchange(lead, ""), indent) + line + '\n';
            }
        }
    }

    // Never wrapped, so that a line can be copied whole.
    void examples(std::span<const std::string_view> lines) {
        paragraph(say::examples_heading());
        for (const std::string_view line : lines) text_.append("  ").append(line).append("\n");
    }

    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    Language language_;
    std::size_t width_;
    std::string text_;
};

}  // namespace

std::string general_help(Language language, std::size_t width) {
    std::vector<Entry> summaries;
    std::vector<std::string_view> examples;
    for (const Command& command : commands()) {
        summaries.push_back({std::string(command.name), command.summary()});
        examples.push_back(command.examples.front());
    }
    std::vector<Entry> options;
    append_entries(options, common_options());

    HelpPage page(language, width);
    page.paragraph(say::about_puri());
    page.paragraph(say::usage_heading() + " puri COMMAND [ARGUMENT...] [OPTION...]");
    page.list(say::commands_heading(), summaries);
    page.list(say::options_heading(), options);
    page.examples(examples);
    page.paragraph(say::more_help());
    return std::move(page).text();
}

std::string help_for(const Command& command, Language language, std::size_t width) {
    std::vector<Entry> options;
    append_entries(options, command.options);
    append_entries(options, common_options());

    HelpPage page(language, width);
    page.paragraph(say::usage_heading() + " puri " + command.name + " " + command.operands + " [OPTION...]");
    page.paragraph(command.details());
    page.list(say::options_heading(), options);
    page.examples(command.examples);
    return std::move(page).text();
}

}  // namespace puri::cli
