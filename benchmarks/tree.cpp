#include <algorithm>
#include <puri/tree.hpp>
#include <random>

#include "compare.hpp"
#include "support/textbook.hpp"

namespace puri::benchmark {
namespace {

// Distinct x at uneven distances and random y, both of about so many bits.
std::vector<Point> shuffled_points(std::size_t count, unsigned bits) {
    std::mt19937_64 random(count);
    const std::uint64_t range = std::uint64_t{1} << bits;
    std::vector<Point> points(count);
    std::int64_t x = 0;
    for (Point& point : points) {
        x += 1 + static_cast<std::int64_t>(random() % (range / count * 2));
        point = {x, static_cast<std::int64_t>(random() % range)};
    }
    std::ranges::shuffle(points, random);
    return points;
}

std::string first_nodes(const auto& orders) {
    return "from " + std::to_string(orders.preorder.front()) + " and " + std::to_string(orders.postorder.front());
}

}  // namespace

void benchmark_tree() {
    for (const unsigned bits : {30U, 62U}) {
        const std::vector<Point> points = shuffled_points(1'000'000, bits);
        compare("tree, a million shuffled " + std::to_string(bits) + "-bit points",
                [&] { return first_nodes(traverse(points)); },
                {{"std::sort and a stack", [&] { return first_nodes(textbook::traverse_by_sort_and_stack(points)); },
                  faster_by(3), true},
                 {"teaching method", [&] { return first_nodes(textbook::tree_by_insertion(points)); }, {}, true}});
    }
}

}  // namespace puri::benchmark
