#include "check/report/html.hpp"

#include <fmt/format.h>

#include "check/input/arguments.hpp"
#include "check/report/arguments.hpp"
#include "check/report/excerpt.hpp"
#include "check/report/sentences.hpp"
#include "explain/render.hpp"
#include "text/phrases/check.hpp"

namespace puri::check {
namespace {

using explain::bilingual;

constexpr ExcerptSize panel_size{60, 400};

// The mark covers the rest of the token that differs.
std::string line_element(const ExcerptLine& line) {
    if (line.is_gap) return "<i>" + bilingual(line.text) + "</i>";
    const std::string& text = line.text.in(Language::english);
    if (!line.marked_byte) return explain::escaped(text);
    const std::size_t begin = *line.marked_byte;
    const std::size_t end = std::min(text.find_first_of(" ,]", begin + 1), text.size());
    return fmt::format("{}<mark>{}</mark>{}", explain::escaped(text.substr(0, begin)),
                       begin == end ? " " : explain::escaped(text.substr(begin, end - begin)),
                       explain::escaped(text.substr(end)));
}

std::string panel(const Text& title, const std::vector<ExcerptLine>& lines, const std::string& drawing = {}) {
    std::string body = lines.empty() ? "<i>" + bilingual(say::nothing_at_all()) + "</i>" : "";
    for (const ExcerptLine& line : lines) body += line_element(line) + '\n';
    return fmt::format("<section><h2>{}</h2>{}<pre tabindex=\"0\">\n{}</pre></section>\n", bilingual(title), drawing,
                       body);
}

std::string answer_panels(const Counterexample& example, const Outcome& outcome) {
    const auto lines = [&](std::string_view answer, std::size_t Difference::* offset) {
        return example.difference && !answer.empty() ? excerpt_around(answer, *example.difference.*offset, panel_size)
                                                     : excerpt(answer, panel_size);
    };
    std::string expected = panel(say::expected_label(), lines(example.expected, &Difference::in_expected));
    if (outcome.verdict != Verdict::wrong_answer) return expected;
    return expected + panel(say::actual_label(), lines(outcome.answer, &Difference::in_actual));
}

std::string remark(const Text& label, const Text& text) {
    return fmt::format("<p class=\"remark\"><b>{}</b> {}</p>\n", bilingual(label), bilingual(text));
}

}  // namespace

std::string small_html(const Text& text) {
    return "<p class=\"small\">" + bilingual(text) + "</p>\n";
}

std::string findings_html(const Report& report, const Text& story, const std::string& drawing,
                          std::span<const ParameterFacts> parameters) {
    const Outcome& outcome = report.outcome;
    std::string html = "<p>" + bilingual(story) + "</p>\n";
    if (const std::optional<Counterexample>& example = report.counterexample) {
        if (parameters.empty())
            html +=
                panel(say::input_label() + " (" + example->size + ")", excerpt(example->input, panel_size), drawing);
        const std::vector<std::string_view> values = lines_of(example->input);
        for (std::size_t i = 0; i < parameters.size(); ++i)
            html += panel(parameters[i].name, excerpt(laid_out(values.at(i), SIZE_MAX), panel_size));
        html += "<div class=\"pair\">\n" + answer_panels(*example, outcome) + "</div>\n";
    }
    if (const Text place = place_of_crash(report); !place.empty()) html += remark(say::crash_label(), place);
    if (report.hint) html += remark(say::hint_label(), *report.hint);
    if (!outcome.printed.empty()) html += panel(say::printed_label(), excerpt(outcome.printed, panel_size));
    if (!outcome.details.empty()) html += panel(say::details_label(), excerpt(outcome.details, panel_size));
    for (const Text& warning : report.warnings) html += remark(say::warning_label(), warning);
    return html;
}

}  // namespace puri::check
