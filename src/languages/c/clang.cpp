#include "languages/c/clang.hpp"

#include <fmt/format.h>

#include <regex>

#include "languages/c/gcc_words.hpp"
#include "os/tools.hpp"
#include "process/tools.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

// Clang takes an array of variable length, as long as it has no initial values.
bool initialises_array(const Diagnostic& warning, std::string_view source) {
    constexpr std::size_t max_bytes = 600;  // std::regex recurses on each
    static const std::regex quoted_name("(?:‘|')(\\w+)(?:’|')");
    std::smatch name;
    if (warning.option != "-Wvla" || !std::regex_search(warning.message, name, quoted_name)) return false;
    for (int line = 1; line < warning.line; ++line) take_word(source, '\n');
    const std::string rest(source.substr(0, max_bytes));
    std::smatch declaration;
    return std::regex_search(rest, declaration,
                             std::regex("\\b" + name.str(1) + R"(\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\]\s*)+(.))")) &&
           is_one_of(declaration.str(1), "= {");
}

}  // namespace

std::optional<std::filesystem::path> find_clang() {
    if (os::system_name() == "windows") return std::nullopt;
    constexpr int oldest = 10;
    constexpr int newest = 40;
    std::optional<std::filesystem::path> found = process::find_program("clang++");
    for (int version = newest; !found && version >= oldest; --version)
        found = process::find_program(fmt::format("clang++-{}", version));
    return found;
}

std::optional<Outcome> refusal_by_clang(std::string_view gcc_output, std::string_view source_name,
                                        std::string_view source) {
    for (const Diagnostic& warning : warnings_about(source_name, gcc_output)) {
        const bool narrows = warning.option == "-Wnarrowing";
        if (!narrows && !initialises_array(warning, source)) continue;
        return Outcome{.verdict = Verdict::compile_error,
                       .message = narrows ? say::clang_refuses_narrowing() : say::clang_refuses_array(),
                       .details = fmt::format("{}:{}: {}", source_name, warning.line, warning.message),
                       .crash = {.line = warning.line}};
    }
    return std::nullopt;
}

void refuse_extension_of_gcc(std::string_view file, std::string_view errors, bool judge_has_clang) {
    constexpr std::size_t max_message_bytes = 300;  // std::regex recurses on each
    static const std::regex lacks_header("'((?:ext|bits|tr1|tr2)/[^']+)' file not found");
    const std::string_view from_error = errors.substr(std::min(errors.find("error: "), errors.size()));
    const std::string message(from_error.substr(0, std::min(from_error.find('\n'), max_message_bytes)));
    if (std::smatch header; std::regex_search(message, header, lacks_header))
        throw Failure(say::needs_gcc(printable(file), printable('<' + header.str(1) + '>')));
    if (!judge_has_clang && message.find("variable-sized object may not be initialized") != std::string::npos)
        throw Failure(say::needs_gcc(printable(file), "int a[n] = {…}"));
}

}  // namespace puri::languages
