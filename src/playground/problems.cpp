#include "catalogue/article.hpp"
#include "catalogue/cases/described_cases.hpp"
#include "catalogue/recognise.hpp"
#include "catalogue/rules/legality.hpp"
#include "check/problem/source_text.hpp"
#include "playground/answer.hpp"
#include "playground/browser.hpp"

namespace puri::playground {
namespace {

// The commands' names have the judge in them, which the page's drafts and links do without.
const std::string& name_of(const catalogue::Entry& entry) {
    return entry.facts.lesson.empty() ? entry.facts.number : entry.facts.lesson;
}

json all_words_of(const std::vector<Text>& texts) {
    json all = json::array();
    for (const Text& text : texts) all.push_back(words_of(text));
    return all;
}

json described(const catalogue::Entry& entry) {
    const catalogue::Description& problem = *entry.description;
    json parameters = json::array();
    for (const catalogue::Parameter& parameter : problem.parameters) parameters.push_back(parameter.name);
    const std::vector<std::string> examples = examples_of(problem);
    return {{"name", name_of(entry)},
            {"number", problem.number},
            {"title", problem.title},
            {"level", problem.level},
            {"address", address_of(entry)},
            {"isProgram", problem.is_program},
            {"parameters", parameters},
            {"task", words_of(text_of(problem.task))},
            {"rules", all_words_of(rules_of(problem))},
            {"example", example_of(problem)},
            {"exampleInput", examples.empty() ? "" : examples.front()},
            {"exampleAnswer", problem.examples.front().answer},
            {"method", words_of(text_of(problem.method))},
            {"traps", all_words_of(traps_of(problem))}};
}

json recognised(const json& request, const Host& host) {
    const Browser browser(host);
    const check::NamedText solution = program_in(request, "solution");
    const check::BuildOrder order{
        solution.name, read_source(solution).text, {check::Form::function}, check::LimitTerms().base.memory_mb};
    const catalogue::Recognition found = recognise(
        catalogue::listing(), {.source = order.source, .start = [&] { return browser.build(order).start(); }});
    if (found.entry != nullptr) return {{"problem", name_of(*found.entry)}, {"how", words_of(found.how)}};
    json candidates = json::array();
    for (const catalogue::Entry* entry : found.candidates) candidates.push_back(name_of(*entry));
    return {{"candidates", candidates}, {"unlisted", found.unlisted}};
}

}  // namespace

std::string list_problems(const std::string& request) {
    return answer(request, [](const json&) {
        json all = json::array();
        for (const catalogue::Entry& entry : catalogue::listing().entries()) all.push_back(described(entry));
        return all;
    });
}

std::string recognise(const std::string& request, const Host& host) {
    return answer(request, [&](const json& fields) { return recognised(fields, host); });
}

}  // namespace puri::playground
