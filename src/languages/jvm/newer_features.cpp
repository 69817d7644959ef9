#include "languages/jvm/newer_features.hpp"

#include <array>
#include <regex>

#include "text/words.hpp"

namespace puri::languages {
namespace {

// Both lists have spaces between their words. With no types, the names are those of classes.
struct NewNames {
    int since;
    std::string_view types, names;
};

constexpr std::string_view lists = "List ArrayList LinkedList Vector Stack";
constexpr std::string_view ordered_sets = "LinkedHashSet TreeSet SortedSet NavigableSet";
constexpr std::string_view sequence_methods = "getFirst getLast addFirst addLast removeFirst removeLast reversed";

constexpr auto new_names = std::to_array<NewNames>({
    {9, "List Set Map", "of entry ofEntries"},
    {9, "Arrays", "compare mismatch"},
    {9, "BigInteger", "TWO sqrt"},
    {9, "Stream IntStream LongStream", "takeWhile dropWhile"},
    {9, "Matcher", "results"},
    {10, "List Set Map", "copyOf"},
    {10, "", "var"},
    {11, "String", "repeat isBlank strip stripLeading stripTrailing lines"},
    {11, "StringBuilder", "compareTo"},
    {11, "Optional", "isEmpty"},
    {12, "String", "indent transform"},
    {15, "String", "formatted"},
    {15, "StringBuilder StringBuffer", "isEmpty"},
    {16, "Stream", "toList mapMulti"},
    {18, "Math", "ceilDiv ceilMod divideExact"},
    {19, "HashMap HashSet", "newHashMap newHashSet"},
    {21, lists, sequence_methods},
    {21, ordered_sets, sequence_methods},
    {21, "Deque ArrayDeque TreeMap", "reversed"},
    {21, "LinkedHashMap",
     "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed sequencedKeySet sequencedValues "
     "sequencedEntrySet"},
    {21, "Math", "clamp"},
    {21, "String", "splitWithDelimiters"},
    {21, "StringBuilder StringBuffer", "repeat"},
    {21, "", "SequencedCollection SequencedSet SequencedMap"},
    {24, "Stream", "gather"},
    {25, "Math", "powExact"},
});

// In javac's words, when it knows the syntax only as a preview.
struct NewSyntax {
    int since;
    std::string_view words;
};

constexpr auto new_syntax = std::to_array<NewSyntax>({{14, "switch expressions"},
                                                      {14, "switch rules"},
                                                      {14, "multiple case labels"},
                                                      {15, "text blocks"},
                                                      {16, "records"},
                                                      {16, "pattern matching in instanceof"},
                                                      {21, "patterns in switch statements"},
                                                      {21, "null in switch cases"},
                                                      {22, "unnamed variables"},
                                                      {25, "unnamed classes"},
                                                      {25, "implicitly declared classes"}});

std::string found_after(std::string_view label, std::string_view error, const std::regex& pattern) {
    constexpr std::size_t max_bytes = 200;  // std::regex recurses on each
    const std::size_t at = error.rfind(label);
    const std::string rest(at == std::string_view::npos ? "" : error.substr(at + label.size(), max_bytes));
    std::smatch parts;
    return std::regex_search(rest, parts, pattern, std::regex_constants::match_continuous) ? parts.str(1) : "";
}

std::optional<JavaFeature> feature_in(std::string_view error) {
    for (const auto& [since, words] : new_syntax) {
        if (error.starts_with(words) && error.find("preview feature") != std::string_view::npos)
            return JavaFeature{std::string(words), since};
    }
    static const std::regex symbol(R"( +\w+ (\w+))");
    static const std::regex location(R"( (?:variable \S+ of type|class|interface) (?:\w+\.)*(\w+)(?![\w\[]))");
    const std::string name = found_after("symbol:", error, symbol);
    const std::string type = found_after("location:", error, location);
    for (const auto& [since, types, names] : new_names) {
        if (is_one_of(name, names) && (types.empty() || is_one_of(type, types)))
            return JavaFeature{types.empty() ? name : std::string(type).append(".").append(name), since};
    }
    return std::nullopt;
}

}  // namespace

std::optional<JavaFeature> missing_java_feature(std::string_view errors, std::string_view version) {
    constexpr std::string_view label = ": error: ";
    if (version.starts_with("1.")) version.remove_prefix(2);  // Java 8 calls itself 1.8
    const std::optional<int> installed = parse_digits<int>(take_word(version, '.'));
    std::optional<JavaFeature> newest;
    for (std::size_t at = 0; installed && (at = errors.find(label)) != std::string_view::npos;) {
        errors.remove_prefix(at + label.size());
        const std::optional<JavaFeature> feature = feature_in(errors.substr(0, errors.find(label)));
        if (!feature || feature->since <= *installed) return std::nullopt;
        if (!newest || feature->since > newest->since) newest = feature;
    }
    return newest;
}

}  // namespace puri::languages
