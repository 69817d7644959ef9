// A tree is first made as a shape and then given coordinates. One y a level makes every such tree legal.
#include "catalogue/tree_cases.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "text/phrases/check_problems.hpp"

namespace puri::catalogue::tree {
namespace {

// The level of each node from left to right, the root's being 0.
using Shape = std::vector<int>;

// split(nodes, level) says how many of a subtree's nodes go left of its root.
template <class Split>
Shape grow(int nodes, Split split) {
    struct Subtree {
        int first, nodes, level;
    };
    Shape shape(static_cast<std::size_t>(nodes));
    std::vector<Subtree> pending{{0, nodes, 0}};
    while (!pending.empty()) {
        const auto [first, size, level] = pending.back();
        pending.pop_back();
        if (size == 0) continue;
        const int left = split(size, level);
        const int root = first + left;
        shape[static_cast<std::size_t>(root)] = level;
        pending.push_back({first, left, level + 1});
        pending.push_back({root + 1, size - left - 1, level + 1});
    }
    return shape;
}

Shape chain(int nodes, bool leftward) {
    return grow(nodes, [=](int size, int) { return leftward ? size - 1 : 0; });
}

Shape zigzag(int nodes) {
    return grow(nodes, [](int size, int level) { return level % 2 == 0 ? size - 1 : 0; });
}

// A chain with a full tree at its end.
Shape broom(int nodes, int handle, bool leftward) {
    return grow(nodes, [=](int size, int level) {
        if (level >= handle) return size / 2;
        return leftward ? size - 1 : 0;
    });
}

Shape bushy(Random& random, int nodes) {
    return grow(nodes, [&](int size, int) { return random.between(0, size - 1); });
}

int levels_of(const Shape& shape) {
    return std::ranges::max(shape) + 1;
}

std::vector<int> counting(int count, int first) {
    std::vector<int> values(static_cast<std::size_t>(count));
    std::iota(values.begin(), values.end(), first);
    return values;
}

// Distinct values in order. They reach both ends of the range if `to_the_ends`.
std::vector<int> scattered(Random& random, int count, int greatest, bool to_the_ends) {
    std::set<int> values;
    if (to_the_ends) values.insert(greatest);
    if (to_the_ends && count > 1) values.insert(0);
    while (std::ssize(values) < count) values.insert(random.between(0, greatest));
    return {values.begin(), values.end()};
}

// Both lists of coordinates rise.
Rows place(const Shape& shape, const std::vector<int>& xs, const std::vector<int>& ys) {
    Rows points;
    for (const int level : shape)
        points.push_back({xs[points.size()], ys[ys.size() - 1 - static_cast<std::size_t>(level)]});
    return points;
}

Rows place_at_random(Random& random, const Shape& shape, int greatest, bool to_the_ends) {
    const std::vector<int> xs = scattered(random, static_cast<int>(shape.size()), greatest, to_the_ends);
    Rows points = place(shape, xs, scattered(random, levels_of(shape), greatest, to_the_ends));
    random.shuffle(points);
    return points;
}

// The shapes of each size, from those of the smaller sizes.
std::vector<std::vector<Shape>> all_shapes(std::size_t greatest) {
    std::vector<std::vector<Shape>> shapes{{Shape()}};
    for (std::size_t nodes = 1; nodes <= greatest; ++nodes) {
        std::vector<Shape> found;
        for (std::size_t on_left = 0; on_left < nodes; ++on_left) {
            for (const Shape& left : shapes[on_left]) {
                for (const Shape& right : shapes[nodes - 1 - on_left]) {
                    Shape& shape = found.emplace_back(left);
                    shape.push_back(-1);
                    shape.insert(shape.end(), right.begin(), right.end());
                    for (int& level : shape) ++level;
                }
            }
        }
        shapes.push_back(std::move(found));
    }
    return shapes;
}

void list_every_small_tree(CaseList& cases) {
    constexpr std::size_t greatest = 6;
    for (const std::vector<Shape>& shapes : all_shapes(greatest)) {
        const auto nodes = static_cast<int>(shapes.front().size());
        if (nodes == 0) continue;
        for (const Shape& shape : shapes) {
            // From 1; from 0, which code takes for "nothing"; and across 9 to 10, which sorts wrongly as text.
            for (const int first : {1, 0, 9}) {
                Rows points = place(shape, counting(nodes, first), counting(levels_of(shape), first));
                cases.add(Phase::simplest, say::every_small_tree(), points);
                cases.generate(Phase::simplest, say::every_small_tree(), [points](Random& random) {
                    Rows shuffled = points;
                    random.shuffle(shuffled);
                    return shuffled;
                });
                std::ranges::reverse(points);
                cases.add(Phase::simplest, say::every_small_tree(), points);
            }
            cases.generate(Phase::simplest, say::every_small_tree(),
                           [shape](Random& random) { return place_at_random(random, shape, max_coordinate, true); });
        }
    }
}

void list_generated(CaseList& cases, int greatest, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        const auto add = [&](const Text& name, bool extreme, auto make_shape) {
            cases.generate(Phase::small, name, [=](Random& random) {
                const Shape shape = make_shape(random, random.between(7, greatest));
                return place_at_random(random, shape, extreme ? max_coordinate : 2 * greatest, extreme);
            });
        };
        const bool leftward = round % 2 == 0;
        add(say::bushy_tree(), false, bushy);
        add(say::extreme_tree(), true, bushy);
        add(say::chain_tree(), false, [=](Random&, int nodes) { return chain(nodes, leftward); });
        add(say::zigzag_tree(), leftward, [](Random&, int nodes) { return zigzag(nodes); });
        add(say::broom_tree(), false,
            [=](Random& random, int nodes) { return broom(nodes, random.between(0, nodes / 2), leftward); });
    }
}

}  // namespace

std::vector<ScalableShape> scalable_shapes() {
    // Sorted input is the worst case of a simple quicksort. A chain of the greatest depth is a tenth of the nodes.
    const auto shape = [](const Text& name, auto make_shape) {
        const auto make = [=](Random& random, int nodes) {
            Rows points = place_at_random(random, make_shape(random, nodes), max_coordinate, true);
            if (random.chance(0.5)) std::ranges::sort(points);
            if (random.chance(0.5)) std::ranges::reverse(points);
            return points;
        };
        return ScalableShape{name, make, 3};
    };
    return {shape(say::bushy_tree(), bushy),
            shape(say::full_tree(), [](Random&, int nodes) { return broom(nodes, 0, true); }),
            shape(say::broom_tree(),
                  [](Random& random, int nodes) { return broom(nodes, (nodes / 10) - 14, random.chance(0.5)); })};
}

void list_cases(CaseList& cases) {
    list_every_small_tree(cases);
    cases.add(Phase::example, say::official_example(),
              {{5, 3}, {11, 5}, {13, 3}, {3, 5}, {6, 1}, {1, 3}, {8, 6}, {7, 2}, {2, 2}});
    list_generated(cases, 16, 50);
    list_generated(cases, 200, 6);

    const auto add = [&](const Text& name, auto make_shape) {
        cases.generate(Phase::largest, name, [=](Random& random) {
            return place_at_random(random, make_shape(random), max_coordinate, true);
        });
    };
    constexpr int handle = max_levels - 14;  // the other nodes fill 14 levels
    add(say::chain_tree(), [](Random&) { return chain(max_levels, true); });
    add(say::chain_tree(), [](Random&) { return chain(max_levels, false); });
    add(say::zigzag_tree(), [](Random&) { return zigzag(max_levels); });
    add(say::bushy_tree(), [](Random& random) { return bushy(random, max_nodes); });
    add(say::full_tree(), [](Random&) { return broom(max_nodes, 0, true); });
    add(say::broom_tree(), [](Random& random) { return broom(max_nodes, handle, random.chance(0.5)); });
}

}  // namespace puri::catalogue::tree
