#include "check/problem/input_text.hpp"

#include "check/input/arguments.hpp"
#include "check/input/typed_arguments.hpp"
#include "check/problem/faults.hpp"
#include "check/problem/problem.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

enum class Writer : std::uint8_t { program, person };

std::string in_form(const Text& name, std::string text, Form form, Writer writer) {
    if (form == Form::program) return text;
    try {
        return compact_arguments(writer == Writer::person ? one_value_a_line(text) : text);
    } catch (const Failure& failure) {
        throw ProblemFault(name + ": " + failure.text());
    }
}

bool is_blank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

// One space between tokens and none around them, and no empty line at either end.
std::string tidied(std::string_view text) {
    std::string tidy;
    for (std::string_view line : lines_of(text)) {
        for (std::string_view gap; !is_blank(line); gap = " ") {
            line.remove_prefix(line.find_first_not_of(" \t"));
            const std::string_view token = line.substr(0, line.find_first_of(" \t"));
            tidy.append(gap).append(token);
            line.remove_prefix(token.size());
        }
        if (!tidy.empty()) tidy += '\n';
    }
    while (tidy.ends_with("\n\n")) tidy.pop_back();
    return tidy;
}

}  // namespace

std::string plain_text(const Text& name, std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) throw ProblemFault(name + ": " + say::input_not_text());
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    text.reserve(bytes.size() + 1);
    for (std::size_t at = 0; (at = bytes.find('\r')) != std::string_view::npos; bytes.remove_prefix(at + 1))
        text.append(bytes.substr(0, at)).append(bytes.substr(at).starts_with("\r\n") ? "" : "\n");
    text.append(bytes);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string printed_input(const Text& name, const Outcome& outcome, Form form) {
    if (outcome.verdict == Verdict::output_limit)
        throw ProblemFault(say::input_too_large(name, max_input_bytes >> 20U));
    if (outcome.verdict != Verdict::pass) throw ProblemFault(say::helper_failed(name, account_of(outcome)));
    // An empty line can be an input: the empty string.
    std::string input = in_form(name, plain_text(name, outcome.answer), form, Writer::program);
    if (input.empty()) throw ProblemFault(say::generator_prints_nothing(name));
    return input;
}

std::string read_stored_input(const Text& name, std::string_view bytes, Form form,
                              const std::function<std::optional<Text>(std::string_view)>& broken_rule) {
    std::string input = in_form(name, plain_text(name, bytes), form, Writer::person);
    if (!broken_rule) {
        if (is_blank(input)) throw ProblemFault(name + ": " + say::input_is_empty());
        return input;
    }
    const std::optional<Text> rule = broken_rule(input);
    if (!rule) return input;
    // Validators are strict about the spaces that editors and browsers add.
    std::string tidy = input;
    replace_all(tidy, no_break_space, " ");
    if (form == Form::program) tidy = tidied(tidy);
    if (tidy != input && !broken_rule(tidy)) return tidy;
    throw ProblemFault(say::illegal_case(name, *rule));
}

}  // namespace puri::check
