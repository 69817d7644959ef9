#include "languages/c/newer_features.hpp"

#include <array>
#include <regex>

#include "text/display.hpp"
#include "text/phrases/check.hpp"

namespace puri::languages {
namespace {

// The compiler and its library each lack things of their own, so a right use of the feature is compiled to find out.
struct CppFeature {
    std::string_view name;
    const char* in_error;
    std::string_view right_use;
};

constexpr std::array cpp_features{
    CppFeature{
        "<format>",
        "(format|format_to)('|’|:) ?(file not|No such|was not|is not a member of (‘|')std|in namespace 'std|$|;)",
        "#include <format>\n"},
    CppFeature{"<ranges>", "ranges|views|_view|__begin",
               "#include <ranges>\nauto all = std::views::iota(0, 3) | std::views::reverse;\n"},
    CppFeature{"<bit>", R"(\b(bit|popcount|bit_width|has_single_bit|count[lr]_zero)\b)",
               "#include <bit>\nauto width = std::bit_width(3U);\n"},
    CppFeature{"<span>", R"(\bspan\b)", "#include <span>\n"},
    CppFeature{"<numbers>", R"(\bnumbers(: No such|' file not))", "#include <numbers>\n"},
    CppFeature{"contains()", R"(\bcontains\b)", "#include <set>\nbool has = std::set<int>().contains(0);\n"},
    CppFeature{"starts_with(), ends_with()", R"(\b(starts|ends)_with\b)",
               "#include <string>\nbool starts = std::string().starts_with('a');\n"},
    CppFeature{"<=>", "<=>|\\bcompare(: No such|' file not)", "#include <compare>\nauto order = 1 <=> 2;\n"},
    CppFeature{"[&] { structured binding }", "local binding",
               "int f() { int two[2]{}; auto [a, b] = two; return [&] { return a + b; }(); }\n"},
    CppFeature{"emplace(aggregate)", "construct_at", "struct Two { int a, b; };\nTwo two(1, 2);\n"}};

}  // namespace

void refuse_missing_cpp_feature(const BuildFolder& folder, const std::string& compiler, std::string_view errors) {
    constexpr std::size_t max_message_bytes = 300;  // std::regex recurses on each
    constexpr std::string_view label = "error: ";
    const std::size_t first = errors.find(label);
    if (first == std::string_view::npos) return;
    const std::string message = first_line_of(errors.substr(first + label.size(), max_message_bytes));
    for (const auto& [name, in_error, right_use] : cpp_features) {
        if (!std::regex_search(message, std::regex(in_error))) continue;
        os::write_scratch_file(folder.path("puri_feature.cpp"), right_use);
        if (folder.run_tool({compiler, "-std=gnu++2a", "-fsyntax-only", "puri_feature.cpp"}).verdict == Verdict::pass)
            continue;
        throw Failure(say::needs_newer_cpp(printable(folder.order().file), name,
                                           printable(std::filesystem::path(compiler).filename().string()),
                                           folder.version_of(compiler, "--version")));
    }
}

}  // namespace puri::languages
