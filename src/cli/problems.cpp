#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalogue/listing.hpp"
#include "catalogue/rules/description.hpp"
#include "cli/command.hpp"
#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/catalogue.hpp"

namespace puri::cli {
namespace {

std::string json_line(const catalogue::Entry& entry) {
    std::vector<std::string> names;
    std::vector<std::string> types;
    for (const check::ParameterFacts& parameter : entry.facts.parameters) {
        names.push_back(json_string(parameter.name));
        types.push_back(json_string(parameter.type));
    }
    return fmt::format(
        R"({{"number":{},"title":{},"level":{},"parameters":[{}],"types":[{}],"returns":{},"address":{}}})",
        entry.facts.number, json_string(entry.facts.title),
        entry.description->level > 0 ? std::to_string(entry.description->level) : "null", fmt::join(names, ","),
        fmt::join(types, ","), entry.facts.result_type.empty() ? "null" : json_string(entry.facts.result_type),
        json_string(address_of(entry)));
}

std::string plain_line(const catalogue::Entry& entry) {
    const std::string level = entry.description->level > 0 ? fmt::format("Lv.{}", entry.description->level) : "BOJ";
    return fmt::format("{:>6}  {:4}  {}", entry.facts.number, level, entry.facts.title);
}

Status run_problems(Arguments& arguments, Console& console) {
    const std::vector<const catalogue::Entry*> found = catalogue::listing().matching(arguments.operands());
    for (const catalogue::Entry* entry : found)
        console.out << (arguments.has("json") ? json_line : plain_line)(*entry) << '\n';
    if (!found.empty()) return Status::done;
    const std::string words = fmt::to_string(fmt::join(arguments.operands(), " "));
    const std::vector<const catalogue::Entry*> near = catalogue::listing().near(words);
    console.note(say::no_problem_matches(in_quotes(words)) +
                 (near.empty() ? "" : " " + say::near_problems(labels_of(near))));
    return Status::negative;
}

}  // namespace

Command problems_command() {
    return {.name = "problems",
            .operands = "[WORD...]",
            .summary = say::problems_summary,
            .details = say::problems_details,
            .options = {{"json", "", say::problems_json_option}},
            .examples = {"puri problems 1844", "puri problems 보트 --json"},
            .run = run_problems};
}

}  // namespace puri::cli
