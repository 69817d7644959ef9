#include "io/digits.hpp"

#include <array>
#include <string>

#include "support/testing.hpp"

namespace puri::testing {
namespace {

std::string written(std::uint64_t number) {
    std::array<char, io::max_number_bytes> text{};
    return {text.data(), io::write_number(text.data(), number)};
}

TEST(Digits, AreWrittenRightForEveryGroupOfFour) {
    for (std::uint64_t four = 0; four < 10'000; ++four) {
        for (const std::uint64_t number : {four, four * 10'000, four * 10'001}) {
            ASSERT_EQ(written(number), std::to_string(number));
        }
    }
}

TEST(Digits, AreWrittenRightAtEveryLength) {
    for (std::uint64_t power = 1, length = 1; length <= 20; power *= 10, ++length) {
        for (const std::uint64_t number : {power - 1, power, power + 1, 0 - power}) {
            EXPECT_EQ(written(number), std::to_string(number));
        }
    }
}

RC_GTEST_PROP(Digits, AreWrittenAsTheStandardLibraryDoes, (std::uint64_t number)) {
    RC_ASSERT(written(number) == std::to_string(number));
}

}  // namespace
}  // namespace puri::testing
