#include "check/problem/assemble.hpp"

#include <algorithm>
#include <utility>

#include "check/input/arguments.hpp"
#include "check/problem/faults.hpp"
#include "check/problem/fixed_inputs.hpp"
#include "check/problem/input_text.hpp"
#include "check/problem/seeded_generator.hpp"
#include "check/problem/steered_generator.hpp"
#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

Text failure_of(const Helper& helper, const Outcome& outcome, std::string_view input) {
    return say::helper_failed(helper.name, account_of(outcome)) + quoted_input(input);
}

Expected ask_reference(const ProblemParts& parts, std::string_view input) {
    const Seconds limit = std::max(helper_time_limit, 3 * parts.reference_limit.value_or(Seconds()));
    const Helper& reference = parts.reference;
    Outcome outcome =
        reference.executor->run({.input = input, .time_limit = limit, .max_answer_bytes = max_input_bytes});
    // What an earlier case left in a shared process is no fault of the reference's.
    if (outcome.verdict != Verdict::pass && !outcome.fresh_state)
        outcome = reference.executor->run({input, limit, max_input_bytes, true});
    if (outcome.verdict == Verdict::time_limit) throw SlowReference(failure_of(reference, outcome, input));
    if (outcome.verdict != Verdict::pass) throw ProblemFault(failure_of(reference, outcome, input));
    if (parts.form == Form::function && (outcome.answer == "null" || !is_json(outcome.answer)))
        throw ProblemFault(say::reference_gives_no_json(reference.name, in_quotes(outcome.answer)) +
                           quoted_input(input));
    trim_end(outcome.answer);
    return {std::move(outcome.answer), parts.reference_limit ? outcome.time / *parts.reference_limit : 0, outcome.time};
}

// An assertion that fails, in whatever way, is a validator's "no".
std::optional<Text> ask_validator(const Helper& validator, std::string_view input) {
    const Outcome outcome = validator.executor->run({.input = input, .time_limit = helper_time_limit});
    if (outcome.verdict == Verdict::pass) return std::nullopt;
    if (outcome.verdict != Verdict::runtime_error) throw ProblemFault(failure_of(validator, outcome, input));
    return say::validator_rejects(validator.name) + (outcome.details.empty() ? "" : "\n" + outcome.details);
}

std::optional<Objection> ask_checker(const Helper& checker, std::string_view input, std::string_view expected,
                                     std::string_view actual) {
    const auto ask = [&](std::string_view output) {
        Outcome outcome = checker.executor->run({.time_limit = helper_time_limit, .files = {input, output, expected}});
        const bool rejects =
            outcome.verdict == Verdict::runtime_error && (outcome.exit_status == 1 || outcome.exit_status == 2);
        if (outcome.verdict != Verdict::pass && !rejects) throw ProblemFault(failure_of(checker, outcome, input));
        return outcome;
    };
    Outcome outcome = ask(actual);
    if (outcome.verdict == Verdict::pass) return std::nullopt;
    // A checker that crashes may exit with 1 as well, and would then blame every solution.
    if (const Outcome own = ask(expected); own.verdict != Verdict::pass)
        throw ProblemFault(say::checker_rejects_reference(checker.name) + "\n" + own.details + quoted_input(input));
    return Objection{std::nullopt, std::move(outcome.details)};
}

std::optional<Objection> object_to(const ProblemParts& parts, std::string_view input, std::string_view expected,
                                   std::string_view actual) {
    if (parts.checker) return ask_checker(*parts.checker, input, expected, actual);
    const auto difference =
        (parts.form == Form::function ? compare_json : compare_tokens)(expected, actual, parts.tolerance);
    return difference ? std::optional(Objection{difference}) : std::nullopt;
}

Text describe_size(std::string_view input) {
    const auto lines = static_cast<std::uint64_t>(std::ranges::count(input, '\n'));
    return say::text_size(grouped(lines), grouped(input.size()));
}

}  // namespace

Problem assemble_problem(ProblemParts parts) {
    const auto shared = std::make_shared<const ProblemParts>(std::move(parts));
    Problem problem{.form = shared->form, .describe_size = describe_size};
    if (const std::optional<Helper> validator = shared->validator)
        problem.broken_rule = [validator](std::string_view input) { return ask_validator(*validator, input); };
    problem.read = [form = shared->form, rule = problem.broken_rule](const Text& name, std::string_view bytes,
                                                                     const NoteListener& /*on_note*/) {
        return read_stored_input(name, bytes, form, rule);
    };
    problem.solve = [shared](std::string_view input) { return ask_reference(*shared, input); };
    problem.object = [shared](auto... texts) { return object_to(*shared, texts...); };
    problem.sources = [shared, without_sources = problem](std::uint64_t seed) {
        std::vector<std::unique_ptr<CaseSource>> sources;
        sources.push_back(fixed_inputs_of(*shared, without_sources));
        for (const Generator& generator : shared->generators) {
            sources.push_back((generator.can_be_steered ? steered_generator : seeded_generator)(generator.helper,
                                                                                                shared->form, seed));
        }
        return sources;
    };
    return problem;
}

}  // namespace puri::check
