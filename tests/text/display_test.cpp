#include "text/display.hpp"
#include "text/json.hpp"

#include <gtest/gtest.h>

namespace puri {
namespace {

TEST(Display, MeasuresHangulComposedOrNot) {
    EXPECT_EQ(display_width("풀이 1"), 6U);
    EXPECT_EQ(display_width("\u1111\u116E\u11AF"), 2U);
    EXPECT_EQ(display_width("é→…１😀"), 7U);
    EXPECT_EQ(pad_left("칸", 4), "  칸");
}

TEST(Display, WrapsAtSpacesAndInsideLongWords) {
    EXPECT_EQ(wrap("전위 순회 abcdefghijk", 9), (std::vector<std::string>{"전위 순회", "abcdefghi", "jk"}));
}

TEST(Display, SpellsOutControlsAndBrokenBytes) {
    EXPECT_EQ(printable("가\x1B[0m\xFF\n"), "가\\x1B[0m\\xFF\\x0A");
    EXPECT_EQ(printable("\xED\xA0\x80\xC0\x80\xC2\x9B\xEA\xB0"), R"(\xED\xA0\x80\xC0\x80\xC2\x9B\xEA\xB0)");
    EXPECT_EQ(json_string("\"\xFF"), "\"\\\"\uFFFD\"");
}

TEST(Display, ShortensBetweenCharacters) {
    EXPECT_EQ(shortened("가나다라마바사", 10), "가…사");
    EXPECT_EQ(shortened("abc", 10), "abc");
}

}  // namespace
}  // namespace puri
