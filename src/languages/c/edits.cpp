#include "languages/c/edits.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <utility>

#include "languages/tokens.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

// Those of the code, without spaces, comments and the preprocessor's lines.
class CodeTokens {
public:
    explicit CodeTokens(std::string_view source) : source_(source) {
        for (std::string_view rest = source; !rest.empty();) {
            const std::string_view token = rest.substr(0, rest.front() == '#' ? rest.find('\n') : token_size(rest));
            rest.remove_prefix(token.size());
            const bool is_comment = token.starts_with("//") || token.starts_with("/*");
            if (!is_comment && token.front() != '#' && std::isspace(static_cast<unsigned char>(token.front())) == 0)
                tokens_.push_back(token);
        }
    }

    [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(tokens_); }

    /// Empty outside the source.
    std::string_view operator[](std::ptrdiff_t index) const {
        return index >= 0 && index < size() ? tokens_[static_cast<std::size_t>(index)] : std::string_view();
    }

    [[nodiscard]] SourceEdit::Change replacing(std::ptrdiff_t first, std::ptrdiff_t last, std::string text) const {
        const auto start = static_cast<std::size_t>((*this)[first].data() - source_.data());
        const auto end = static_cast<std::size_t>((*this)[last].data() - source_.data()) + (*this)[last].size();
        return {start, end - start, std::move(text)};
    }

    /// Where the bracket at `index` is closed, or else the last token.
    [[nodiscard]] std::ptrdiff_t closer_of(std::ptrdiff_t index) const {
        for (int depth = 0; index < size() - 1; ++index) {
            depth +=
                static_cast<int>(is_one_of((*this)[index], "( {")) - static_cast<int>(is_one_of((*this)[index], ") }"));
            if (depth == 0) break;
        }
        return index;
    }

private:
    std::string_view source_;
    std::vector<std::string_view> tokens_;
};

bool opens_a_file_to_read(const CodeTokens& tokens, std::ptrdiff_t at) {
    const bool is_call = is_one_of(tokens[at - 2], "fopen open") || tokens[at - 3] == "ifstream";
    return is_call && tokens[at].starts_with('"') && is_one_of(tokens[at - 1], "( {") &&
           (is_one_of(tokens[at + 1], ") }") || tokens[at + 2].starts_with("\"r"));
}

// Those whose `<` begins a list of template arguments.
constexpr std::string_view templates =
    "vector map set pair queue stack deque priority_queue unordered_map unordered_set multiset multimap tuple array "
    "greater less list bitset function get make_pair max min static_cast template numeric_limits";

struct Swap {
    std::string_view token, other, kind;
};

constexpr auto swaps = std::to_array<Swap>({{"<", "<=", "operator"},
                                            {"<=", "<", "operator"},
                                            {">", ">=", "operator"},
                                            {">=", ">", "operator"},
                                            {"==", "!=", "operator"},
                                            {"!=", "==", "operator"},
                                            {"&&", "||", "logical"},
                                            {"||", "&&", "logical"},
                                            {"+", "-", "operator"},
                                            {"-", "+", "operator"},
                                            {"min", "max", "opposite"},
                                            {"max", "min", "opposite"},
                                            {"true", "false", "opposite"},
                                            {"false", "true", "opposite"},
                                            {"++", "--", "other_operator"},
                                            {"--", "++", "other_operator"},
                                            {"<", ">", "other_operator"},
                                            {">", "<", "other_operator"}});

// A sum may be of strings or iterators, and one error spoils all the edits that are compiled with it.
bool is_safe(const CodeTokens& tokens, std::ptrdiff_t at) {
    std::string_view next = tokens[at + 1];
    int number = 0;
    if (is_one_of(tokens[at - 1], "operator auto")) return false;
    if (is_one_of(tokens[at], "+ -")) return take_number(next, number);
    return !is_one_of(tokens[at], "min max") || next == "(";
}

void add_number_edits(const CodeTokens& tokens, std::ptrdiff_t at, std::vector<SourceEdit>& edits) {
    std::string_view digits = tokens[at];
    long long number = 0;
    if (tokens[at - 1] == "case" || !take_number(digits, number) || number > 1'000'000'000'000) return;
    edits.push_back({"number", {tokens.replacing(at, at, std::to_string(number + 1))}});
    if (number == 1 && is_one_of(tokens[at - 1], "+ -") &&
        (is_name(tokens[at - 2]) || is_one_of(tokens[at - 2], ") ]")) && tokens[at - 2] != "return" &&
        !is_one_of(tokens[at + 1], "* / %"))
        edits.push_back({"number", {tokens.replacing(at - 2, at, std::string(tokens[at - 2]))}});
    else if (number > 0 || tokens[at - 1] != "[")
        edits.push_back({"number", {tokens.replacing(at, at, std::to_string(number - 1))}});
}

}  // namespace

std::string SourceEdit::applied_to(std::string source) const {
    for (const auto& [start, size, text] : changes | std::views::reverse) source.replace(start, size, text);
    return source;
}

std::vector<SourceEdit> usual_edits_of(std::string_view source) {
    // The file may then be opened only away from the judge.
    if (source.find("#if") != std::string_view::npos) return {};
    const CodeTokens tokens(source);
    std::vector<SourceEdit> edits{{"freopen"}, {"reads_file"}};
    for (std::ptrdiff_t at = 0; at < tokens.size(); ++at) {
        const std::ptrdiff_t first = tokens[at - 3] == "std" ? at - 3 : at;
        if (tokens[at] == "freopen" && is_one_of(tokens[first - 1], "; { }") &&
            tokens[tokens.closer_of(at + 1) + 1] == ";")
            edits[0].changes.push_back(tokens.replacing(first, tokens.closer_of(at + 1) + 1, ""));
        if (opens_a_file_to_read(tokens, at)) edits[1].changes.push_back(tokens.replacing(at, at, R"("/dev/stdin")"));
    }
    std::erase_if(edits, [](const SourceEdit& edit) { return edit.changes.empty(); });
    return edits;
}

std::vector<SourceEdit> token_edits_of(std::string_view source) {
    const CodeTokens tokens(source);
    std::vector<SourceEdit> edits;
    int template_depth = 0;
    for (std::ptrdiff_t at = 0; at < tokens.size(); ++at) {
        const std::string_view token = tokens[at];
        if (token == "<" && is_one_of(tokens[at - 1], templates)) ++template_depth;
        if (template_depth > 0) {
            const int closed = is_one_of(token, "> >>") ? static_cast<int>(token.size()) : 0;
            template_depth = token == ";" ? 0 : std::max(template_depth - closed, 0);
            continue;
        }
        for (const auto& [from, other, kind] : swaps) {
            if (token == from && is_safe(tokens, at))
                edits.push_back({kind, {tokens.replacing(at, at, std::string(other))}});
        }
        add_number_edits(tokens, at, edits);
    }
    std::ranges::stable_sort(edits, {}, [](const SourceEdit& edit) {
        return edit.kind == "operator" ? 0 : 1 + static_cast<int>(edit.kind == "other_operator");
    });
    return edits;
}

std::string with_return_from_main(std::string source) {
    const CodeTokens tokens(source);
    for (std::ptrdiff_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != "main" || tokens[at + 1] != "(") continue;
        const std::ptrdiff_t end = tokens.closer_of(tokens.closer_of(at + 1) + 1);
        if (tokens[end] == "}") return SourceEdit{"", {tokens.replacing(end, end, "return 0; }")}}.applied_to(source);
    }
    return source;
}

}  // namespace puri::languages
