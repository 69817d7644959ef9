#include "check/run/case_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "check/input/arguments.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_hints.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

using ReplyKind = Reply::Kind;

Text signal_meaning(const std::string& name) {
    if (name == "SIGSEGV" || name == "SIGBUS") return say::crashed_on_memory(name);
    return name == "SIGFPE" ? say::crashed_on_division(name) : say::crashed(name);
}

// Running out of memory can look like any other crash, but for these words.
bool speaks_of_memory(std::string_view errors) {
    constexpr std::array<std::string_view, 5> words{"std::bad_alloc", "heap out of memory", "OutOfMemoryError",
                                                    "allocation failed", "memory allocation of"};
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return errors.find(word) != std::string_view::npos; });
}

// Debug prints may come first, so a crash's words are the last.
std::string_view last_lines(std::string_view text, int count) {
    std::size_t begin = text.size();
    for (int lines = 0; lines < count && begin > 0; ++lines) begin = begin < 2 ? 0 : text.rfind('\n', begin - 2) + 1;
    return text.substr(begin);
}

// The signature beside the input's values.
Text describe_misfit(const Reply& misfit, std::string_view input) {
    std::vector<Text> values;
    for (const std::string_view line : lines_of(input)) values.emplace_back(printable(shortened(line, 40)));
    const Text sentence =
        say::signature_misfit(printable(shortened(misfit.text, 200)), values.size(), join(values, "; "));
    return misfit.code == 0 ? sentence : sentence + " " + say::value_misfit(misfit.code);
}

// Where the runtime's words begin, after the program's own prints.
std::size_t start_of_last_words(std::string_view errors, const ProgramFacts& program) {
    // A helper's every word counts: it is how a validator says why.
    if (program.is_helper) return errors.size() - last_lines(errors, 20).size();
    for (std::size_t begin = errors.size() - last_lines(errors, 400).size(); begin < errors.size();
         begin = std::min(errors.find('\n', begin), errors.size()) + 1) {
        const std::string_view line = errors.substr(begin, errors.find('\n', begin) - begin);
        const auto opens = [&](std::string_view opening) { return line.starts_with(opening); };
        const bool is_a_check = line.find(": runtime error: ") != std::string_view::npos ||
                                line.find(": Assertion ") != std::string_view::npos ||
                                line.find(": assertion ") != std::string_view::npos ||
                                line.find(": libc++ Hardening assertion ") != std::string_view::npos;
        if (is_a_check || std::ranges::any_of(program.crash_openings, opens)) return begin;
    }
    return errors.size();
}

// Takes the runtime's words out of what was printed.
Outcome crash_of(CaseRecord& record, const ProgramFacts& program) {
    const bool signalled = record.ending == Ending::signalled;
    Outcome outcome{Verdict::runtime_error};
    outcome.crash.kind = signalled ? record.signal_name : std::to_string(record.code);
    if (const Reply* frames = record.find(ReplyKind::frames)) outcome.crash.deep = frames->deep;
    if (const Reply* place = record.find(ReplyKind::place)) outcome.crash = {place->text, place->code, place->deep};
    if (const Reply* error = record.find(ReplyKind::error)) {
        outcome.message = say::threw();
        outcome.details = error->text;
        return outcome;
    }
    outcome.message = program.calling.form == Form::program ? say::exited_with(record.code) : say::exited_early();
    if (signalled) outcome.message = signal_meaning(record.signal_name);
    const std::size_t last_words = start_of_last_words(record.errors, program);
    outcome.details = record.errors.substr(last_words);
    record.errors.erase(last_words);
    if (program.is_helper) return outcome;
    if (program.line_named_in) outcome.crash.line = program.line_named_in(outcome.details);
    if (program.read_cause != nullptr) outcome.cause = program.read_cause(outcome.details);
    if (outcome.crash.deep && !program.is_inspected) outcome.cause = say::cause_deep();
    return outcome;
}

// A problem's own programs never go to the judge, so they may return any type that reads as a list.
Outcome result_of(const Reply& value, const CaseRecord& record, const ProgramFacts& program) {
    const Reply* type = record.find(ReplyKind::refused);
    if (type == nullptr || program.is_helper) return {.answer = value.text};
    return {.verdict = Verdict::runtime_error,
            .message = say::judge_refuses_type(printable(shortened(type->text, 40))),
            .crash = {.kind = "refused " + type->text}};
}

std::string own_prints(const CaseRecord& record) {
    constexpr std::size_t max_stream_bytes = 2000;
    std::string prints;
    for (const std::string* stream : {&record.output, &record.errors}) {
        if (!prints.empty() && !prints.ends_with('\n') && !stream->empty()) prints += '\n';
        prints += shortened(*stream, max_stream_bytes);
    }
    return prints;
}

std::optional<Outcome> refusal_in(const CaseRecord& record, const Calling& calling, const Job& job) {
    if (const Reply* syntax = record.find(ReplyKind::syntax)) {
        Outcome outcome{Verdict::compile_error, say::does_not_compile(), syntax->text};
        if (const Reply* place = record.find(ReplyKind::place)) outcome.crash.line = place->code;
        return outcome;
    }
    if (record.find(ReplyKind::missing) != nullptr)
        return Outcome{Verdict::no_solution,
                       calling.form == Form::program ? say::no_main() : say::no_function(calling.function)};
    const bool was_called = record.find(ReplyKind::value) != nullptr || record.find(ReplyKind::error) != nullptr ||
                            record.find(ReplyKind::memory) != nullptr;
    if (const Reply* misfit = record.find(ReplyKind::misfit); misfit != nullptr && !was_called && record.process_lives)
        return Outcome{Verdict::no_solution, describe_misfit(*misfit, job.input)};
    return std::nullopt;
}

Text why_too_old(std::string_view newer, std::string_view file) {
    const auto take = [&] { return printable(shortened(take_word(newer), 40)); };
    const auto phrase = take() == "python" ? say::needs_newer_python : say::needs_newer_node;
    const std::string installed = take();
    return phrase(printable(file), take(), installed);
}

Outcome verdict_on(CaseRecord& record, const ProgramFacts& program, const Job& job) {
    const Calling& calling = program.calling;
    const bool prints_answer = calling.form == Form::program && !program.can_be_steered;
    const bool clean_exit = record.ending == Ending::exited && record.code == 0;

    if (const Reply* newer = record.find(ReplyKind::newer)) throw Failure(why_too_old(newer->text, program.file));
    if (std::optional<Outcome> refusal = refusal_in(record, calling, job)) return *refusal;
    if (record.ending == Ending::out_of_memory || record.find(ReplyKind::memory) != nullptr ||
        (!clean_exit && speaks_of_memory(record.errors))) {
        return {Verdict::memory_limit, say::over_memory(grouped(program.memory_limit_mb))};
    }
    if (const Reply* lack = record.find(ReplyKind::lacks))
        throw Failure(say::library_missing(printable(program.file), printable(lack->text)));
    if (!record.started) {
        const std::string words = program.in_users_terms(record.errors + record.output);
        throw Failure(say::runtime_did_not_start(printable(program.runtime), words));
    }
    if (record.ending == Ending::too_much_output || record.find(ReplyKind::flood) != nullptr)
        return {Verdict::output_limit, say::over_output()};
    if (record.ending == Ending::out_of_time)
        return {Verdict::time_limit,
                say::over_time(fmt::format("{:g}", std::round(job.time_limit.count() * 1000) / 1000))};
    if (record.find(ReplyKind::error) == nullptr) {
        if (const Reply* value = record.find(ReplyKind::value)) return result_of(*value, record, program);
        if (prints_answer && clean_exit) return {.answer = std::exchange(record.output, {})};
    }
    return crash_of(record, program);
}

}  // namespace

const Reply* CaseRecord::find(Reply::Kind kind) const {
    const auto found = std::ranges::find(replies.rbegin(), replies.rend(), kind, &Reply::kind);
    return found == replies.rend() ? nullptr : &*found;
}

Outcome outcome_of(CaseRecord record, const ProgramFacts& program, const Job& job) {
    Outcome outcome = verdict_on(record, program, job);
    outcome.printed = own_prints(record);
    outcome.true_equals_one = program.true_equals_one;
    if (const Reply* note = record.find(ReplyKind::note)) outcome.note = note->text;
    outcome.time = std::min(record.time, job.time_limit);
    outcome.exit_status = record.code + (record.ending == Ending::signalled ? 128 : 0);
    if (!outcome.details.empty()) outcome.details = program.in_users_terms(outcome.details);
    if (const Reply* misfit = record.find(ReplyKind::misfit)) outcome.misfit = describe_misfit(*misfit, job.input);
    return outcome;
}

std::string tidied_words(std::string_view words, const std::function<void(std::string& line)>& reword) {
    constexpr std::size_t max_lines = 30;
    constexpr std::size_t max_line_bytes = 400;
    std::string result;
    std::size_t count = 0;
    while (count < max_lines && !words.empty()) {
        std::string line(take_word(words, '\n'));
        const auto has = [&](std::string_view word) { return line.find(word) != std::string::npos; };
        if (has("puri_driver") || has("node:internal") || line.starts_with("Node.js v")) continue;
        if (reword) reword(line);
        std::erase(line, '\r');
        for (std::size_t at = 0; (at = line.find('\t', at)) != std::string::npos;) line.replace(at, 1, "    ");
        result += printable(shortened(line, max_line_bytes)) + '\n';
        ++count;
    }
    result.erase(result.find_last_not_of(" \n") + 1);
    return result.erase(0, result.find_first_not_of('\n'));
}

}  // namespace puri::check
