#include "check/input/value_tree.hpp"

#include "support/testing.hpp"

namespace puri::testing {
namespace {

using check::Notation;

RC_GTEST_PROP(ValueTree, WritesAnyTextBackAsItWas, ()) {
    const auto piece =
        rc::gen::element<std::string>("0", "1", "-", "9223372036854775808", " ", "\n", "가", "\xFF", "\t", "a");
    std::string text;
    for (const std::string& next : *rc::gen::container<std::vector<std::string>>(piece)) text += next;
    text += '\n';
    for (const Notation notation : {Notation::tokens, Notation::digit_rows})
        RC_ASSERT(write_tree(parse_tree(text, notation), notation) == text);
}

TEST(ValueTree, WritesArgumentsBackAsTheyWere) {
    const std::string text = "[[],[1,-2],[[]],3]\n[\"\",\"a\\\"\\n\\u0000, ]\",\"한\"]\ntrue\n-1.5e-7\n\"\"\n[]\n";
    EXPECT_EQ(write_tree(parse_tree(text, Notation::arguments), Notation::arguments), text);
}

TEST(ValueTree, LaysDrawsOutByTheirLoops) {
    const auto laid_out = [](const std::vector<check::Choice>& choices) {
        EXPECT_EQ(check::choices_in(check::tree_of_choices(choices)), choices);
        return write_tree(check::tree_of_choices(choices), Notation::tokens);
    };
    EXPECT_EQ(laid_out({{0, 2}, {1, 5}, {2, 6}, {1, 7}, {2, 8}, {3, 9}}), "2\n5 6\n7 8\n9\n");
    EXPECT_EQ(laid_out({{0, 2}, {1, 5}, {1, 6}, {2, 7}, {2, 8}}), "2\n5 6\n7 8\n");
    EXPECT_EQ(laid_out({{0, 2}, {1, 3}, {2, 0}, {2, 1}, {2, 1}, {2, 1}, {2, 0}, {2, 0}}), "2\n3\n0 1 1\n1 0 0\n");
}

}  // namespace
}  // namespace puri::testing
