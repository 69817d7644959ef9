#include <limits>
#include <random>
#include <set>

#include "support/testing.hpp"
#include "support/textbook.hpp"

namespace puri::testing {
namespace {

// Completes the teaching method's tree from the definitions of the other fields.
Tree expected_tree(std::span<const Point> points) {
    Tree tree = textbook::tree_by_insertion(points);
    tree.parent.assign(points.size(), no_node);
    std::vector<std::uint32_t> level(points.size(), 1);
    for (const std::uint32_t node : tree.preorder) {
        tree.height = std::max(tree.height, level[node]);
        for (const std::uint32_t child : {tree.left[node], tree.right[node]}) {
            if (child == no_node) continue;
            tree.parent[child] = node;
            level[child] = level[node] + 1;
        }
    }
    tree.inorder = tree.preorder;
    std::ranges::sort(tree.inorder, {}, [&](std::uint32_t node) { return points[node].x; });
    tree.levelorder = tree.inorder;
    std::ranges::stable_sort(tree.levelorder, {}, [&](std::uint32_t node) { return level[node]; });
    return tree;
}

bool all_calls_agree(std::vector<Point> points) {
    const Tree expected = expected_tree(points);
    const Traversals orders{expected.preorder, expected.postorder};
    if (build_tree(points) != expected || traverse(points) != orders) return false;
    for (Point& point : points) point.y = ~point.y;
    return build_tree(points, {Root::lowest}) == expected && traverse(points, {Root::lowest}) == orders;
}

// Distinct x and any y, each of up to so many bits, or in clusters at every scale.
std::vector<Point> random_points(std::size_t count, unsigned x_bits, unsigned y_bits, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const bool clustered = seed % 3 == 0;
    const auto number = [&](unsigned bits) { return static_cast<std::int64_t>(random()) >> (64 - bits); };
    std::set<std::int64_t> taken;
    std::vector<Point> points;
    for (std::size_t i = 0; i < count; ++i) {
        const std::int64_t x = number(clustered ? 1 + static_cast<unsigned>(random() % x_bits) : x_bits);
        if (taken.insert(x).second) points.push_back({x, number(y_bits)});
    }
    return points;
}

TEST(Tree, MatchesInsertionOnEveryTinyInput) {
    for (std::int64_t count = 0, heights = 1; count <= 5; ++count, heights *= 5) {
        for (std::int64_t code = 0; code < heights; ++code) {
            std::vector<Point> points;
            for (std::int64_t x = 0, rest = code; x < count; ++x, rest /= 5) points.push_back({x, rest % 5});
            ASSERT_TRUE(all_calls_agree(points)) << code;
            std::ranges::reverse(points);
            ASSERT_TRUE(all_calls_agree(points)) << code;
        }
    }
}

RC_GTEST_PROP(Tree, MatchesInsertionOnRandomPoints, ()) {
    RC_ASSERT(all_calls_agree(random_points(pick_size(0, 2000), pick(1U, 64U), pick(1U, 64U), pick_seed())));
}

TEST(Tree, MatchesSortAndStackOnManyPoints) {
    for (const unsigned bits : {20U, 32U, 33U, 64U}) {
        const std::vector<Point> points = random_points(100'000, bits, bits, bits);
        EXPECT_TRUE(traverse(points) == textbook::traverse_by_sort_and_stack(points)) << bits;
    }
}

RC_GTEST_PROP(Tree, TakesValuesAsPointsAtTheirPositions, (const std::vector<std::int64_t>& values)) {
    std::vector<Point> points;
    points.reserve(values.size());
    for (const std::int64_t value : values) points.push_back({std::ssize(points), value});
    RC_ASSERT(build_tree_from_values(values) == expected_tree(points));
    RC_ASSERT(traverse_values(values, {Root::lowest}) == traverse(points, {Root::lowest}));
}

TEST(Tree, TakesTheExtremeCoordinates) {
    constexpr std::int64_t low = std::numeric_limits<std::int64_t>::min();
    constexpr std::int64_t high = std::numeric_limits<std::int64_t>::max();
    EXPECT_TRUE(all_calls_agree({{high, low}, {low, high}, {0, low}, {1, high}, {-1, 0}}));
}

TEST(Tree, TakesAnyDepth) {
    constexpr std::int64_t depth = 300'000;
    std::vector<Point> zigzag;
    zigzag.reserve(depth);
    for (std::int64_t y = 0; y < depth; ++y) zigzag.push_back({y % 2 == 0 ? y : -y, y});
    EXPECT_EQ(build_tree(zigzag).height, depth);
}

TEST(Tree, NamesBothPointsWithTheSameX) {
    try {
        std::ignore = traverse(std::vector<Point>{{9, 0}, {4, 1}, {9, 5}, {4, 2}, {4, 3}});
        FAIL();
    } catch (const DuplicateX& error) {
        EXPECT_EQ(error.first(), 1U);
        EXPECT_EQ(error.second(), 3U);
    }
}

}  // namespace
}  // namespace puri::testing
