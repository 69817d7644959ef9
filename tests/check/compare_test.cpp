#include "check/problem/compare.hpp"

#include <gtest/gtest.h>

#include "check/input/arguments.hpp"
#include "check/input/typed_arguments.hpp"
#include "text/text.hpp"

namespace puri::testing {
namespace {

using check::compare_json;
using check::compare_tokens;
using check::Difference;

TEST(CompareTokens, IgnoresWhiteSpaceAndNothingElse) {
    EXPECT_FALSE(compare_tokens("1 2\n3", "  1\r\n2\t3 \n\n", {}));
    EXPECT_EQ(compare_tokens("1 23\n4", "1\n\n24 4", {}), (Difference{3, 4}));
    EXPECT_EQ(compare_tokens("1 2", "1", {}), (Difference{2, 1}));
    for (const char* other : {"1.0", "01", "+1", "1 1", ""}) EXPECT_TRUE(compare_tokens("1", other, {})) << other;
}

TEST(CompareTokens, AllowsAnAbsoluteOrARelativeError) {
    EXPECT_FALSE(compare_tokens("0.5 1e9 word", "0.500001 1000000900.0 word", 1e-6));
    for (const char* other : {"0.500002", "nan", "inf", "0x1p-1", "0.5x", "", "1e999"})
        EXPECT_TRUE(compare_tokens("0.5", other, 1e-6)) << other;
}

TEST(CompareOutput, MindsSpacingOnlyWhereTheRightAnswerHasALayout) {
    using check::compare_output;
    EXPECT_FALSE(compare_output("1 2 \n3", "  1\n\n2   3", {}));
    for (const char* laid_out : {" *\n**", "*\n **", "*  **", "*\n\n**", "\n*\n**"})
        EXPECT_TRUE(compare_output(laid_out, "*\n**", {})) << laid_out;
    EXPECT_FALSE(compare_output(" *\n\n** *", " * \t\r\n  \n**\n*\n\n", {}));
    EXPECT_EQ(compare_output("a\n b", "a\n  b", {}), (Difference{3, 4}));
    EXPECT_FALSE(compare_output(" 0.5", " 0.5001", 1e-3));
    EXPECT_EQ(check::without_line_end_spaces(" a \t\r\n \nb \n\n"), " a\n\nb");
}

TEST(Arguments, MayStandOnOneLineAsOnTheJudge) {
    EXPECT_EQ(check::one_value_a_line("5, [2, 4], \"a, b\"\n"), "5\n[2,4]\n\"a, b\"\n");
    EXPECT_EQ(check::one_value_a_line("[[1],\n [2]]\n"), "[[1],[2]]\n");
    EXPECT_EQ(check::one_value_a_line("5\n[2, 4]\n"), "5\n[2,4]\n");
}

TEST(CompareJson, ComparesValuesExactly) {
    EXPECT_FALSE(
        compare_json(R"([9,0.1,"é",0,1e+21])", R"([9.0,0.10000000000000001,"\u00e9",-0,1000000000000000000000])", {}));
    const std::vector<std::pair<const char*, const char*>> different{{"9007199254740993", "9007199254740992"},
                                                                     {"9007199254740993", "9007199254740992.0"},
                                                                     {"true", "1"},
                                                                     {"1", R"("1")"},
                                                                     {R"("a b")", R"("a  b")"},
                                                                     {"[[1],[2]]", "[[1,2]]"},
                                                                     {"[1]", "[1]]"},
                                                                     {R"("a")", R"("a)"}};
    for (const auto& [expected, actual] : different) EXPECT_TRUE(compare_json(expected, actual, {})) << actual;
    EXPECT_TRUE(compare_json(R"("0.5")", R"("0.5000001")", 1e-3));
}

TEST(Arguments, AreMadeCompactOrRefused) {
    EXPECT_EQ(check::compact_arguments(" [1, [ ], \"a, b\"]\r\n\n\"\\ud55c\\/\"\n1.0"),
              "[1,[],\"a, b\"]\n\"한/\"\n1.0\n");
    for (const std::string& text :
         std::vector<std::string>{"['a']", "True", "[1,", "1 2", "null", R"({"a":1})", "9223372036854775808", "NaN",
                                  "1\n\uFEFF2", std::string("0\0[", 3), std::string(33, '[') + std::string(33, ']')})
        EXPECT_THROW(std::ignore = check::compact_arguments(text), Failure) << text;
}

}  // namespace
}  // namespace puri::testing
