#include "languages/reach.hpp"

#include <regex>

#include "text/words.hpp"

namespace puri::languages {

// Everything that C and C++ can do comes from a header. Those of a system are refused, and of the standard ones, the
// calls that lead outside. testlib aside, nobody declares a system's function by hand.
const OutwardWords c_outward_words{
    R"(#\s*(include|import).*|\b(\w*fstream|\w*filebuf|filesystem|asm|__asm__)\b|)"
    R"(\b_?w?(system|popen|f?open|freopen|f(re)?open_s|tmpfile|creat|remove|rename|unlink|rmdir|mkdir|chmod|truncate|)"
    R"(fork|exec[lv]\w*|spawn\w*|kill|syscall)\s*\()",
    R"(#\s*include\s*[<"](\w+|bits/stdc\+\+\.h|(assert|ctype|float|inttypes|limits|math|memory|std\w+|string|time)\.h)[>"]|)"
    R"(\bifstream\b|(\.|->)\s*(remove|open)\b|\bremove\s*\([\w.\[\]]*begin\(|\bf(re)?open\s*\("[^"]*",\s*"r[bt]?")"};

const OutwardWords javascript_outward_words{
    R"(\b(require|import|fs|fetch|WebSocket|getBuiltinModule|_?(linkedB|b)inding|dlopen|execve|kill|writeReport)\b)",
    R"(\b(const|let|var)\s+fs\s*=\s*require\s*\(\s*["'`](node:)?fs["'`]\s*\)|)"
    R"(\b(require\s*\(\s*["'`](node:)?fs["'`]\s*\)|fs)\s*(\.\s*read(File)?Sync\b|$)|)"
    R"(\brequire\s*\(\s*["'`](node:)?(readline|util|assert|path)["'`]\s*\)|\brequire\.main\b)"};

const OutwardWords jvm_outward_words{
    R"(\b(javax?|jdk|sun|kotlinx?)\s*\.(\s*\w+\s*\.?){0,2}|\b(\w*File\w*|Process\w*|Runtime|forName|\w*ClassLoader)\b|)"
    R"(\b(PrintWriter|PrintStream|Formatter)\s*\(|\bSystem\s*\.\s*load)",
    R"(\bjava\.(io|lang|math|text|time|awt\.Point)\b(?!\.(reflect\.[^A]|invoke|foreign))|)"
    R"(\bjava\.util\.(?!prefs|logging|zip|jar|spi)|\bkotlin\.(math|collections|text|comparisons|ranges|sequences)\b|)"
    R"(\bFile(InputStream|Reader|NotFoundException)\b|)"
    R"(\bPrint(Writer|Stream)\s*\(\s*(System\.(out|err)|(new\s+)?(Buffered|OutputStream)))"};

#define PURI_PURE_MODULE                                                                                               \
    "(__future__|array|bisect|calendar|cmath|collections(\\.abc)?|copy|dataclasses|datetime|decimal|enum|fractions|"   \
    "functools|heapq|itertools|json|math|numbers|operator|pprint|queue|random|re|statistics|string|sys|textwrap|time|" \
    "typing)"
const OutwardWords python_outward_words{
    R"(\bimport\b.*|\b(__import__|__builtins__|sys\.modules)\b|\b(open|exec)\s*\(|=\s*open\s*$)",
    "\\bfrom\\s+" PURI_PURE_MODULE
    "\\s+import\\b|"
    "\\bimport\\s+(" PURI_PURE_MODULE
    "(\\s+as\\s+\\w+)?\\s*(,\\s*|;|#.*|$))+(?![\\w\\\\])|"
    R"(\bopen\s*\(\s*(0|"[^"]*"|'[^']*')\s*(,\s*["']r[bt]?["']\s*)?(,\s*encoding\s*=\s*["'][\w-]*["']\s*)?\))"};
#undef PURI_PURE_MODULE

std::optional<Reach> outward_reach_of(std::string_view source, const OutwardWords& words) {
    constexpr std::size_t max_match_bytes = 200;  // std::regex recurses on each
    const std::regex any(words.any.begin(), words.any.end());
    const std::regex harmless(words.harmless.begin(), words.harmless.end());
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = take_word(source, '\n');
        // A long line is looked at in pieces that overlap, so that each word is whole in one of them.
        for (std::size_t start = 0; start < line.size(); start += max_match_bytes) {
            std::string piece(line.substr(start, 2 * max_match_bytes));
            std::erase(piece, '\r');
            piece = std::regex_replace(piece, harmless, " ");
            if (std::smatch found; std::regex_search(piece, found, any))
                return Reach{number, std::string(trimmed(found.str()))};
        }
    }
    return std::nullopt;
}

}  // namespace puri::languages
