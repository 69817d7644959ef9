#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>

#include "text/display.hpp"
#include "text/phrases/command_line.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

// "-" is standard input, and "-1" is a number that the command will have its own word for.
bool looks_like_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

std::string dashed(const Option& option) {
    return "--" + std::string(option.name);
}

}  // namespace

// Values stay text, since CLI11 reads 010 as 8. Operands are its leftovers, since it would split "[1,2]" in two.
Arguments::Arguments(std::span<const std::string> words, std::span<const Option> options, std::string_view caller,
                     Extent extent) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras()->prefix_command(extent == Extent::first_operand);
    for (const Option& option : options) {
        const std::string names = (option.name == "help" ? "-h," : "") + dashed(option);
        (option.value.empty() ? parser.add_flag(names) : parser.add_option(names))->take_last();
    }
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch&) {
        const auto last =
            std::ranges::find_if(options, [&](const Option& o) { return words.back().starts_with(dashed(o)); });
        if (last == options.end()) throw;
        mistake_ = say::option_needs_value(last->name, last->value);
    }

    for (const Option& option : options) {
        const std::vector<std::string>& given = parser.get_option(dashed(option))->results();
        if (given.empty()) continue;
        if (option.value.empty() && given.back() != "true") mistake_ = say::option_takes_no_value(option.name);
        if (option.only_once && given.size() > 1) mistake_ = say::option_twice(option.name);
        values_.emplace(option.name, given.back());
    }
    sort_leftovers(parser.remaining(), caller, extent);
}

void Arguments::sort_leftovers(std::vector<std::string> words, std::string_view caller, Extent extent) {
    bool may_be_option = true;
    for (std::string& word : words) {
        if (may_be_option && word == "--") {
            may_be_option = false;
        } else if (may_be_option && looks_like_option(word)) {
            if (!mistake_) mistake_ = say::unknown_option(in_quotes(word), caller);
        } else {
            operands_.push_back(std::move(word));
            may_be_option = may_be_option && extent == Extent::all;
        }
    }
}

void Arguments::require_valid() const {
    if (mistake_) throw Failure(*mistake_);
}

std::optional<std::string> Arguments::value(std::string_view option) const {
    const auto found = values_.find(option);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::whole_number(std::string_view option, std::uint64_t least,
                                                     std::uint64_t greatest) const {
    const std::optional<std::string> text = value(option);
    if (!text) return std::nullopt;
    const std::optional<std::uint64_t> number = parse_digits(*text);
    if (!number || *number < least || *number > greatest)
        reject(option, say::whole_number_wanted(grouped(least), grouped(greatest)));
    return number;
}

std::optional<std::string> Arguments::take_operand() {
    if (operands_.empty()) return std::nullopt;
    std::string first = std::move(operands_.front());
    operands_.erase(operands_.begin());
    return first;
}

std::string Arguments::take_problem() {
    std::optional<std::string> problem = take_operand();
    if (!problem) throw Failure(say::no_problem());
    return std::move(*problem);
}

std::vector<std::string> Arguments::file_names(std::initializer_list<std::string_view> options) const {
    std::vector<std::string> names;
    for (const std::string_view option : options) {
        const std::optional<std::string> name = value(option);
        if (name && (name->empty() || name->starts_with('-'))) reject(option, say::a_file_name());
        if (name) names.push_back(*name);
    }
    return names;
}

std::string Arguments::single_input() const {
    if (operands_.size() > 1) throw Failure(say::one_input_only(in_quotes(operands_[1])));
    return operands_.empty() ? "-" : operands_.front();
}

void Arguments::allow_one_of(std::initializer_list<std::string_view> options) const {
    std::optional<std::string_view> chosen;
    for (const std::string_view option : options) {
        if (!has(option)) continue;
        if (chosen) throw Failure(say::options_conflict(*chosen, option));
        chosen = option;
    }
}

void Arguments::reject(std::string_view option, const Text& wanted) const {
    throw Failure(say::bad_option_value(option, wanted, in_quotes(value(option).value_or(""))));
}

}  // namespace puri::cli
