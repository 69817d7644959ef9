#include "languages/reach.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <initializer_list>
#include <regex>
#include <vector>

#include "text/words.hpp"

namespace puri::languages {
namespace {

std::string any_of(std::initializer_list<std::string> choices) {
    return fmt::format("(?:{})", fmt::join(choices, "|"));
}

// std::regex recurses on each byte that it matches, so every repetition in this file has a bound.
constexpr std::size_t max_word_bytes = 40;
constexpr const char* any_string = R"(" (?:[^ "]+ ){0,16}")";

// A source as OutwardWords describes it.
struct SpacedSource {
    explicit SpacedSource(std::string_view source) {
        const auto is_in_word = [](char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; };
        while (!source.empty()) {
            const auto word_bytes =
                static_cast<std::size_t>(std::ranges::find_if_not(source, is_in_word) - source.begin());
            const std::string_view piece = source.substr(0, std::max<std::size_t>(word_bytes, 1));
            source.remove_prefix(piece.size());
            if (piece == "\n") line_ends.push_back(text.size());
            if (piece.find_first_of(" \t\r\n") == 0 || !is_ascii(piece)) continue;
            text.append(piece == "'" || piece == "`" ? "\"" : piece.substr(0, max_word_bytes)) += ' ';
        }
    }

    std::string text = " ";
    std::vector<std::size_t> line_ends;
};

std::regex whole_words(const std::string& pattern) {
    return std::regex(' ' + pattern + "(?= )");
}

}  // namespace

// All that C and C++ can do comes from a header. Those of a system are refused, and of the standard ones, some calls.
OutwardWords c_outward_words() {
    return {
        .any = any_of({"# (include|import)", "[ow]*fstream|w?filebuf|filesystem|asm|__asm__",
                       R"(_?w?(system|popen|f?open|freopen|f(re)?open_s|creat|remove|rename|unlink|rmdir|mkdir) \()",
                       R"(_?w?(chmod|truncate|fork|exec[lv]p?e?|spawn[lv]p?e?|kill|syscall) \()"}),
        .harmless = any_of({R"(# include < (\w+|bits / stdc \+ \+ \. h) >)",
                            R"(# include < (assert|ctype|float|limits|math|memory|std\w+|string|time) \. h >)",
                            R"((\.|- >) (remove|open))", R"(remove \( (\w+ \. )?begin)",
                            fmt::format(R"(f(re)?open \( {} , " r[bt]? ")", any_string)})};
}

// java.io is there for its readers. Any other package that leads outside must be named.
OutwardWords java_outward_words() {
    return {.any = any_of({R"((javax?|jdk|sun) \.)", "FileWriter|FileOutputStream|RandomAccessFile",
                           R"((PrintWriter|PrintStream|Formatter) \()", R"(delete \( \)|: : delete)",
                           "createNewFile|createTempFile|deleteOnExit|mkdirs?|renameTo|toPath|toURI|toURL",
                           "set(Executable|LastModified|Readable|ReadOnly|Writable)",
                           R"(Process(Builder|Handle)|Runtime|forName|\w*ClassLoader|System \. load\w*)"}),
            .harmless =
                any_of({R"(java \. (io|lang|math|text|time|awt \. Point))", R"(java \. util(?! \. (logging|prefs) ))",
                        R"(Print(Writer|Stream) \( (System \. (out|err)|new (Buffered|OutputStream)\w+))"})};
}

OutwardWords javascript_outward_words() {
    const std::string files = R"(require \( " (node : )?fs " \))";
    return {
        .any = any_of({"require|import|fs|fetch|WebSocket", "getBuiltinModule|binding|dlopen|execve|kill|writeReport"}),
        .harmless =
            any_of({"(const|let|var) fs = " + files + R"((?! \. ))", any_of({files, "fs"}) + R"( \. read(File)?Sync)",
                    R"(require \( " (node : )?(assert|path|readline|util) " \))", R"(require \. main)"})};
}

OutwardWords python_outward_words() {
    const std::string module =
        any_of({"__future__|array|bisect|calendar|cmath|collections|copy|dataclasses|datetime|decimal|enum|fractions",
                "functools|heapq|itertools|json|math|numbers|operator|pprint|queue|random|re|statistics|string|sys",
                "textwrap|time|typing"});
    return {
        .any = any_of({"import|__import__|__builtins__", R"(sys \. modules|(open|exec) \()"}),
        .harmless = any_of({fmt::format(R"(from {}( \. \w+)? import)", module),
                            fmt::format(R"(import ({0}( as \w+)? , ){{0,9}}{0}( as \w+)?(?! [,.] | as | \\ ))", module),
                            fmt::format(R"(open \( (0|{0})( , " r[bt]? ")?( , encoding = {0})? \))", any_string)})};
}

std::optional<int> line_that_reaches_out(std::string_view source, const OutwardWords& words) {
    const SpacedSource spaced(source);
    std::string rest = spaced.text;
    const std::regex harmless = whole_words(words.harmless);
    for (std::sregex_iterator use(spaced.text.begin(), spaced.text.end(), harmless), end; use != end; ++use)
        std::fill_n(rest.begin() + use->position() + 1, use->length() - 1, '@');
    std::smatch found;
    if (!std::regex_search(rest, found, whole_words(words.any))) return std::nullopt;
    const auto start = static_cast<std::size_t>(found.position()) + 1;
    return 1 + static_cast<int>(std::ranges::upper_bound(spaced.line_ends, start) - spaced.line_ends.begin());
}

}  // namespace puri::languages
