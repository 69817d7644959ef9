#include "check/advice/advice.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include "io/table/number.hpp"
#include "text/display.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::check {
namespace {

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool names_function(const std::string& source, const std::string& function) {
    return has(source, function + '(') || has(source, function + " (") || has(source, function + " =");
}

// Spaces that blogs use for indentation, and that no compiler takes for spaces.
std::optional<Text> find_pasted_space(const std::string& source, const Outcome& failure) {
    // A compiler either quotes the line, or spells the character by its code.
    const std::string words = io::lowercase(failure.details);
    for (const auto& [space, code] :
         {std::pair("\u00A0", "00a0"), std::pair("\u200B", "200b"), std::pair("\u3000", "3000")}) {
        const std::size_t at = source.find(space);
        if (at != std::string::npos && (has(words, space) || has(words, code) || has(words, "stray")))
            return say::hint_pasted_space(std::ranges::count(std::string_view(source).substr(0, at), '\n') + 1);
    }
    return std::nullopt;
}

std::optional<Text> find_other_form(const Solution& solution, const Outcome& failure) {
    const auto is_in_source = [&](std::string_view call) { return has(solution.source, call); };
    const bool reads_input = std::ranges::any_of(solution.mistakes->input_calls, is_in_source);
    const bool has_function = names_function(solution.source, solution.calling.function);
    const bool never_ran = failure.verdict == Verdict::no_solution;
    if (solution.calling.form == Form::program) {
        const bool said_nothing = never_ran || (failure.verdict == Verdict::wrong_answer && failure.answer.empty());
        if (said_nothing && has_function && !reads_input) return say::hint_program_wanted();
    } else if (reads_input && !has_function && (never_ran || failure.verdict == Verdict::runtime_error)) {
        return say::hint_function_wanted();
    }
    return std::nullopt;
}

std::optional<Text> read_symptoms(const Solution& solution, const Outcome& failure) {
    for (const Symptom& symptom : solution.mistakes->symptoms) {
        const bool applies = symptom.only_in.value_or(solution.calling.form) == solution.calling.form;
        if (applies && has(failure.details, symptom.words)) return symptom.hint();
    }
    if (failure.verdict == Verdict::compile_error) return find_pasted_space(solution.source, failure);
    if (failure.verdict == Verdict::time_limit && solution.calling.form == Form::program &&
        !solution.mistakes->when_slow.empty())
        return solution.mistakes->when_slow;
    return find_other_form(solution, failure);
}

struct FixedSource {
    std::string source;
    Text hint;
};

std::vector<FixedSource> apply_fixes(const Solution& solution) {
    constexpr std::size_t max_line_bytes = 300;  // std::regex recurses on each
    std::vector<FixedSource> fixed;
    for (const Fix& fix : solution.mistakes->fixes) {
        if (!fix.unless.empty() && has(solution.source, fix.unless)) continue;
        const std::regex pattern(fix.pattern.begin(), fix.pattern.end());
        std::istringstream lines(solution.source);
        std::string source;
        int first = 0;
        int number = 0;
        for (std::string line; std::getline(lines, line); source += '\n') {
            ++number;
            const bool matches = line.size() <= max_line_bytes && std::regex_search(line, pattern);
            if (matches && first == 0) first = number;
            source += matches ? std::regex_replace(line, pattern, std::string(fix.replacement)) : line;
        }
        if (first > 0) fixed.push_back({std::move(source), fix.hint(first)});
    }
    return fixed;
}

}  // namespace

std::optional<Text> advise(const Solution& solution, const Outcome& failure, const FixTest& passes) {
    if (passes && failure.verdict <= Verdict::time_limit) {
        for (const FixedSource& fixed : apply_fixes(solution)) {
            if (passes(fixed.source)) return fixed.hint;
        }
    }
    return read_symptoms(solution, failure);
}

std::string source_line(std::string_view source, int line) {
    std::istringstream lines{std::string(source)};
    std::string text;
    for (int number = 0; number < line; ++number) {
        if (!std::getline(lines, text)) return {};
    }
    text.erase(text.find_last_not_of(" \t\r") + 1);
    return printable(shortened(text.erase(0, text.find_first_not_of(" \t")), 200));
}

}  // namespace puri::check
