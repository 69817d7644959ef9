#include <fmt/format.h>

#include "check/report/html.hpp"
#include "check/report/report.hpp"
#include "check/report/sentences.hpp"
#include "check/report/small_print.hpp"
#include "explain/render.hpp"
#include "text/display.hpp"

namespace puri::check {

std::string report_page(const CheckCall& call, const CheckedFile& file, Language language) {
    const Report& report = file.report;
    const Counterexample example = report.counterexample.value_or(Counterexample());
    const Text verdict = verdict_in_words(report.outcome.verdict);
    std::string html = fmt::format("<h1>{}: <strong>{}</strong></h1>\n", explain::escaped(printable(file.name)),
                                   explain::bilingual(verdict));
    if (const std::string& title = call.problem.title; !title.empty()) html += small_html(printable(title));
    html += findings_html(report, story_of_failure(call.problem, report, example), "",
                          call.problem.lesson.empty() ? call.problem.parameters : std::vector<ParameterFacts>()) +
            small_html(small_print(call, false, report.limits));

    const explain::Preface preface{printable(file.name) + ": " + verdict, std::move(html)};
    const std::optional<explain::Walkthrough> walkthrough = walk_through(call.problem.lesson, example.input);
    return walkthrough ? render_page(*walkthrough, language, preface) : render_page(preface, language);
}

}  // namespace puri::check
