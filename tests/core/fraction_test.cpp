#include <limits>
#include <random>
#include <string>

#include "support/testing.hpp"
#include "support/textbook.hpp"

namespace puri::testing {
namespace {

constexpr std::uint64_t last_index = std::numeric_limits<std::uint64_t>::max();

void expect_exact(const std::vector<std::uint64_t>& indices) {
    std::vector<Fraction> expected;
    for (const std::uint64_t index : indices) {
        expected.push_back(textbook::fraction_at(index));
        ASSERT_EQ(fraction_at(index), expected.back()) << index;
        ASSERT_EQ(index_of(expected.back()), index);
    }
    on_every_target([&] {
        std::vector<Fraction> batch(indices.size());
        fractions_at(indices, batch);
        EXPECT_EQ(batch, expected);
    });
}

TEST(Fraction, FollowsAWalkThroughTheTable) {
    Fraction at{1, 1};
    for (std::uint64_t index = 1; index < 20'000; ++index) {
        ASSERT_EQ(fraction_at(index), at);
        ASSERT_EQ(textbook::fraction_at(index), at);
        const bool upward = (at.numerator + at.denominator) % 2 == 0;
        ++(upward ? at.denominator : at.numerator);
        std::uint64_t& falling = upward ? at.numerator : at.denominator;
        falling = std::max<std::uint64_t>(falling - 1, 1);
    }
}

TEST(Fraction, IsExactAtBothEndsOfDiagonalsOfEverySize) {
    std::vector<std::uint64_t> indices;
    for (std::uint64_t diagonal = 2; diagonal <= 6'074'000'999; diagonal += 1 + (diagonal / 1000)) {
        const auto end = static_cast<std::uint64_t>(__uint128_t{diagonal} * (diagonal + 1) / 2);
        indices.insert(indices.end(), {end - 1, end, end + 1, end + 2});
    }
    expect_exact(indices);
}

TEST(Fraction, IsExactWhereFloatingPointFormulasFail) {
    expect_exact({1, 10'619'136, 6'896'136'988'131'329, 9'007'199'321'849'856, last_index / 2, (last_index / 2) + 1,
                  18'446'744'070'963'499'500U, 18'446'744'070'963'499'501U, last_index - 1, last_index});
}

RC_GTEST_PROP(Fraction, IsExactOnRandomBatches, ()) {
    std::mt19937_64 random(pick_seed());
    std::vector<std::uint64_t> indices(pick_size(0, 100));
    for (std::uint64_t& index : indices) index = std::max<std::uint64_t>(random() >> (random() % 64), 1);
    expect_exact(indices);
    RC_ASSERT_FALSE(::testing::Test::HasFailure());
}

TEST(Fraction, RefusesBadArguments) {
    std::vector<Fraction> out(16);
    std::vector<std::uint64_t> indices(16, 5);
    indices[9] = 0;
    on_every_target([&] { EXPECT_THROW(fractions_at(indices, out), Error); });
    EXPECT_THROW(fractions_at({}, out), Error);
    EXPECT_THROW(std::ignore = fraction_at(0), Error);
    EXPECT_THROW(std::ignore = index_of({0, 1}), Error);
    EXPECT_THROW(std::ignore = index_of({last_index, last_index}), Error);
    EXPECT_THROW(std::ignore = index_of({6'074'001'000, 1}), Error);
}

RC_GTEST_PROP(BigFraction, AgreesWithTheSmallOne, (std::uint64_t index)) {
    RC_PRE(index > 0U);
    const Fraction small = fraction_at(index);
    const BigFraction expected{std::to_string(small.numerator), std::to_string(small.denominator)};
    RC_ASSERT(big_fraction_at(std::to_string(index)) == expected);
}

RC_GTEST_PROP(BigFraction, IsUndoneByItsInverse, ()) {
    const std::string index = "7" + *rc::gen::container<std::string>(rc::gen::inRange('0', '9'));
    for (const Radix radix : {Radix::decimal, Radix::hexadecimal}) {
        const BigFraction fraction = big_fraction_at(index, radix);
        RC_ASSERT(big_index_of(fraction.numerator, fraction.denominator, radix) == index);
    }
}

TEST(BigFraction, EndsAnEvenDiagonalInTheFirstColumn) {
    const std::string zeros(19, '0');
    EXPECT_EQ(big_fraction_at("5" + zeros + "5" + zeros), (BigFraction{"10" + zeros, "1"}));
}

TEST(BigFraction, VisitsARangeAcrossATurn) {
    std::vector<std::string> indices;
    const std::string head = "50000000000000000000";
    for_each_fraction(head + "49999999999999999997", head + "50000000000000000003",
                      [&](std::string_view index, const BigFraction& fraction) {
                          EXPECT_EQ(fraction, big_fraction_at(index));
                          indices.emplace_back(index);
                      });
    ASSERT_EQ(indices.size(), 7U);
    EXPECT_EQ(indices.back(), head + "50000000000000000003");
}

TEST(BigFraction, TakesOnlyDigits) {
    EXPECT_EQ(big_fraction_at("010"), (BigFraction{"4", "1"}));
    for (const char* text : {"", "0", "-1", "1 2", "0x10", "a"}) {
        EXPECT_THROW(std::ignore = big_fraction_at(text), Error) << text;
    }
    EXPECT_THROW(std::ignore = big_fraction_at(std::string(max_digits + 1, '1')), Error);
}

}  // namespace
}  // namespace puri::testing
