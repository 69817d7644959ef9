#include "support/mask.hpp"
#include "support/testing.hpp"
#include "support/textbook.hpp"

namespace puri::testing {
namespace {

Rect square_from_packed_rows(const Mask& mask) {
    SquareScanner scanner(mask.width);
    for (std::size_t y = 0; y < mask.height; ++y) {
        std::vector<std::uint64_t> words = mask.packed_row(y);
        if (mask.width % 64 != 0) words.back() |= ~std::uint64_t{0} << (mask.width % 64);  // must be ignored
        scanner.add_row(words);
    }
    return scanner.best();
}

Rect square_by_columns(const Mask& mask) {
    SquareScanner scanner(mask.height, Scan::columns);
    scanner.add_rows(transposed(mask).view());
    return scanner.best();
}

TEST(Square, MatchesTheTableOnEveryTinyMask) {
    on_every_target([] {
        for_each_tiny_mask(12, [](const Mask& mask) {
            ASSERT_EQ(largest_square(mask.view()), textbook::largest_square(mask.view()));
            ASSERT_EQ(square_by_columns(mask), textbook::largest_square(mask.view()));
        });
    });
}

RC_GTEST_PROP(Square, MatchesTheTableOnRandomMasks, ()) {
    const Mask mask = random_mask(pick_size(1, pick(0, 2) == 0 ? 10 : 600), pick_size(1, 300), pick_seed());
    const Rect expected = textbook::largest_square(mask.view());
    on_every_target([&] {
        RC_ASSERT(largest_square(mask.view()) == expected);
        RC_ASSERT(square_by_columns(mask) == expected);
        RC_ASSERT(square_from_packed_rows(mask) == expected);
    });
}

TEST(Square, FindsEachSideAtEachOffsetInAWord) {
    on_every_target([] {
        for (const std::size_t side : {30U, 31U, 32U, 62U, 63U, 64U, 65U, 126U, 127U, 128U, 129U}) {
            for (std::size_t x = 0; x <= 64; ++x) {
                Mask mask{200, 131, std::vector<std::uint8_t>(std::size_t{200} * 131)};
                mask.fill({x, 1, side, side}, 255);
                ASSERT_EQ(largest_square(mask.view()), (Rect{x, 1, side, side}));
            }
        }
    });
}

TEST(Square, RemembersColumnsTallerThanItsCountersHold) {
    const Mask mask = draw_mask(140, 40'000, [](std::size_t x, std::size_t y) { return x < 128 || y >= 39'860; });
    on_every_target([&] { EXPECT_EQ(largest_square(mask.view()), (Rect{0, 39'860, 140, 140})); });
}

TEST(Square, IsRightForSidesAbove65535) {
    const std::vector<std::uint8_t> row(66'000, 1);
    EXPECT_EQ(largest_square({row.data(), row.size(), 65'600, 0}), (Rect{0, 0, 65'600, 65'600}));
}

TEST(Square, FollowsANegativeStride) {
    const std::vector<std::uint8_t> pixels{1, 1, 9, 1, 1, 9, 0, 1, 9};
    EXPECT_EQ(largest_square({&pixels[6], 2, 3, -3}), (Rect{0, 1, 2, 2}));
}

TEST(Square, IsEmptyForAnEmptyMask) {
    EXPECT_EQ(largest_square({nullptr, 0, 5, 0}), Rect{});
    EXPECT_EQ(largest_square({nullptr, 5, 0, 5}), Rect{});
}

TEST(Square, RefusesBadArguments) {
    const std::uint8_t pixel = 1;
    EXPECT_THROW(std::ignore = largest_square({nullptr, 1, 1, 1}), Error);
    EXPECT_THROW(SquareScanner(max_columns + 1), Error);
    EXPECT_THROW(SquareScanner(2).add_rows({&pixel, 1, 1, 1}), Error);
    EXPECT_THROW(SquareScanner(2).add_row({}), Error);
}

RC_GTEST_PROP(PackRow, SetsTheBitOfEachByteThatIsNotZero, ()) {
    const Mask mask = random_mask(pick_size(1, 300), 1, pick_seed());
    on_every_target([&] {
        std::vector<std::uint64_t> words(packed_words(mask.width), 7);
        pack_row(mask.pixels, words);
        RC_ASSERT(words == mask.packed_row(0));
    });
}

}  // namespace
}  // namespace puri::testing
