// Reads the message tables as one list, by giving their macro another meaning.
#include <gtest/gtest.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace {

struct Entry {
    std::string_view name, english, korean;
};

std::vector<Entry>& all_phrases() {
    static std::vector<Entry> entries;
    return entries;
}

}  // namespace

#define PURI_PHRASE(name, english, korean) \
    [[maybe_unused]] const Entry listed_##name = all_phrases().emplace_back(Entry{#name, english, korean})
#include "all_phrases.hpp"

namespace puri {
namespace {

bool has_hangul(std::string_view text) {
    return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;
}

TEST(Phrases, ExistInBothLanguagesWithTheSamePlaceholders) {
    ASSERT_GT(all_phrases().size(), 50U);
    for (const auto& [name, english, korean] : all_phrases()) {
        EXPECT_EQ(placeholders_in(english), placeholders_in(korean)) << name;
        EXPECT_TRUE(std::has_single_bit(placeholders_in(english) + 1)) << name << " skips a placeholder";
        EXPECT_TRUE(has_hangul(korean)) << name;
        EXPECT_FALSE(english.empty()) << name;
        EXPECT_EQ(std::ranges::count(english, '\n'), std::ranges::count(korean, '\n')) << name;
    }
}

TEST(Phrase, MakesEnglishNounsAgreeWithTheirNumber) {
    constexpr Phrase<1> rows{"{0:row|rows}", "{0}행"};
    EXPECT_EQ(rows(1), Text("1 row", "1행"));
    EXPECT_EQ(rows(21), Text("21 rows", "21행"));
}

TEST(Phrase, ChoosesKoreanParticlesBySound) {
    constexpr Phrase<1> particles{"{0}", "{0:은|는} {0:으로|로}"};
    const auto korean = [&](const char* value) { return particles(value).in(Language::korean); };
    EXPECT_EQ(korean("2"), "2는 2로");
    EXPECT_EQ(korean("10"), "10은 10으로");
    EXPECT_EQ(korean("7"), "7은 7로");
}

TEST(Phrase, KeepsTheWordsThatAreForTheCommand) {
    EXPECT_EQ((Phrase<1>{"a" PURI_IN_COMMAND(" --b {0}") ".", "{0}"}("c")), Text("a --b c.", "c"));
}

TEST(Phrase, LeavesPlaceholdersInAnArgumentAlone) {
    EXPECT_EQ((Phrase<2>{"{0}{1}", "{0}{1}"}("{1}", "x")), Text("{1}x"));
}

}  // namespace
}  // namespace puri
