#include "languages/c/gcc_words.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <sstream>
#include <string>

#include "text/display.hpp"
#include "text/phrases/check_hints.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

constexpr std::size_t max_line_bytes = 600;  // std::regex recurses on each

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, '\r');
        visit(shortened(line, max_line_bytes));
    }
}

struct Cause {
    std::regex pattern;
    Text (*describe)(const std::smatch& parts);
};

template <const auto& phrase>
Text plainly(const std::smatch& /*parts*/) {
    return phrase();
}

template <const auto& phrase>
Text with_both(const std::smatch& parts) {
    return phrase(printable(parts.str(1)), printable(parts.str(2)));
}

}  // namespace

std::vector<Diagnostic> warnings_about(std::string_view source_name, std::string_view output) {
    static const std::regex pattern(R"(([^:]+):(\d{1,9}):\d+: warning: (.*) \[(-W[a-z-]+)=?\])");
    std::vector<Diagnostic> warnings;
    for_each_line(output, [&](const std::string& line) {
        if (std::smatch parts; std::regex_match(line, parts, pattern) && parts.str(1) == source_name)
            warnings.push_back({std::stoi(parts.str(2)), parts.str(3), parts.str(4)});
    });
    return warnings;
}

std::vector<Text> read_warnings(std::string_view output, std::string_view source_name) {
    constexpr std::size_t max_warnings = 5;
    std::vector<Text> warnings;
    for (const auto& [line, message, option] : warnings_about(source_name, output)) {
        // Of its many kinds, only `if (a = b)` and `a & b == c` are likely to be mistakes.
        const bool is_mere_style = option == "-Wparentheses" && message.find("assignment") == std::string::npos &&
                                   message.find("comparison") == std::string::npos;
        const Text warning = say::compiler_warns(line, printable(message));
        if (is_one_of(option, telling_warnings) && !is_mere_style && warnings.size() < max_warnings &&
            std::ranges::count(warnings, warning) == 0)
            warnings.push_back(warning);
    }
    return warnings;
}

Text read_cause(std::string_view words) {
    static const std::array causes{
        Cause{std::regex(R"(index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\])"), with_both<say::cause_index>},
        Cause{std::regex(R"(\(which is (\d+)\) >= .* \(which is (\d+)\))"), with_both<say::cause_index>},
        Cause{std::regex(R"(signed integer overflow: (.*) cannot be represented in type '(.*)')"),
              with_both<say::cause_overflow>},
        Cause{std::regex("division by zero"), plainly<say::cause_division>},
        Cause{std::regex("null pointer|SEGV on unknown address 0x0{9}"), plainly<say::cause_null>},
        Cause{std::regex("end of a value-returning function"), plainly<say::cause_no_return>},
        Cause{std::regex(R"(Assertion '__(n|pos) <=? |failed: .*index out of bounds)"),
              plainly<say::cause_container_index>},
        Cause{std::regex(R"(Assertion '!(this->)?empty\(\)'|assertion !empty\(\) failed)"), plainly<say::cause_empty>},
        Cause{std::regex("Sanitizer: [a-z-]*buffer-(over|under)flow|with insufficient space"),
              plainly<say::cause_outside>},
        Cause{std::regex("Sanitizer: [a-z]*-use-after-"), plainly<say::cause_freed>},
        Cause{std::regex("runtime error: (.*)"),
              [](const std::smatch& parts) { return Text(printable(parts.str(1))); }},
        Cause{std::regex(R"(ERROR: AddressSanitizer: ([\w -]+?)( on |:|$))"),
              [](const std::smatch& parts) { return Text(parts.str(1)); }}};
    Text cause;
    for_each_line(words.substr(0, 20 * max_line_bytes), [&](const std::string& line) {
        std::smatch parts;
        for (const auto& [pattern, describe] : causes) {
            if (cause.empty() && std::regex_search(line, parts, pattern)) cause = describe(parts);
        }
    });
    return cause;
}

}  // namespace puri::languages
