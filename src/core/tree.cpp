// Puts the nodes in order of x, unless they already are, and sweeps them (see tree_sweep.hpp).
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <puri/tree.hpp>
#include <string>
#include <utility>
#include <vector>

#include "core/big_memory.hpp"
#include "core/radix_sort.hpp"
#include "core/tree_sweep.hpp"

namespace puri {
namespace {

using core::RankedNode;

// A point as it is sorted. 32-bit fields, where the coordinates allow them, halve the bytes to move.
template <class Key>
struct SortedPoint {
    Key key;  // x, less the least x
    std::make_signed_t<Key> rank;
    std::uint32_t index;
};

// XORed into y: ~y reverses the order and, unlike −y, cannot overflow.
std::int64_t rank_flip(const TreeOptions& options) {
    return options.root == Root::lowest ? -1 : 0;
}

void require_node_count(std::size_t count) {
    if (count > max_nodes) throw Error("more than the limit of 2,147,483,647 nodes");
}

std::uint64_t distance(std::int64_t from, std::int64_t to) {
    return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}

struct Bounds {
    Point least, greatest;
};

Bounds bounds_of(std::span<const Point> points) {
    Bounds bounds{points.front(), points.front()};
    for (const auto [x, y] : points) {
        bounds.least = {std::min(bounds.least.x, x), std::min(bounds.least.y, y)};
        bounds.greatest = {std::max(bounds.greatest.x, x), std::max(bounds.greatest.y, y)};
    }
    return bounds;
}

template <class Key, class Use>
auto sort_and_use(std::span<const Point> points, const Bounds& bounds, const TreeOptions& options, Use use) {
    using Record = SortedPoint<Key>;
    const auto record_at = [points, least = bounds.least, flip = rank_flip(options)](std::size_t i) {
        // Flipping the top bit turns an unsigned distance into a signed number of the same order.
        constexpr Key top_bit = Key{1} << (std::numeric_limits<Key>::digits - 1);
        const Key rank = static_cast<Key>(distance(least.y, points[i].y)) ^ top_bit ^ static_cast<Key>(flip);
        return Record{static_cast<Key>(distance(least.x, points[i].x)), static_cast<std::make_signed_t<Key>>(rank),
                      static_cast<std::uint32_t>(i)};
    };
    const core::Scratch<Record> storage(points.size());
    const std::span<Record> sorted = storage.span();
    core::radix_sort(record_at, distance(bounds.least.x, bounds.greatest.x), sorted);

    if (const auto twin = std::ranges::adjacent_find(sorted, {}, &Record::key); twin != sorted.end()) {
        throw DuplicateX(twin[0].index, twin[1].index, points[twin->index].x);
    }
    return use(sorted.size(),
               [nodes = sorted.data()](std::size_t i) { return RankedNode{nodes[i].rank, nodes[i].index}; });
}

// Returns use(count, node_at), where node_at(i) is the i-th node from the left.
template <class Use>
auto from_left_to_right(std::span<const Point> points, const TreeOptions& options, Use use) {
    require_node_count(points.size());
    if (std::ranges::adjacent_find(points, std::greater_equal{}, &Point::x) == points.end()) {
        return use(points.size(), [nodes = points.data(), flip = rank_flip(options)](std::size_t i) {
            return RankedNode{nodes[i].y ^ flip, static_cast<std::uint32_t>(i)};
        });
    }
    const Bounds bounds = bounds_of(points);
    const std::uint64_t extent =
        std::max(distance(bounds.least.x, bounds.greatest.x), distance(bounds.least.y, bounds.greatest.y));
    return std::in_range<std::uint32_t>(extent) ? sort_and_use<std::uint32_t>(points, bounds, options, use)
                                                : sort_and_use<std::uint64_t>(points, bounds, options, use);
}

template <class Use>
auto from_left_to_right(std::span<const std::int64_t> values, const TreeOptions& options, Use use) {
    require_node_count(values.size());
    return use(values.size(), [nodes = values.data(), flip = rank_flip(options)](std::size_t i) {
        return RankedNode{nodes[i] ^ flip, static_cast<std::uint32_t>(i)};
    });
}

template <class NodeAt>
void link_nodes(std::size_t count, const NodeAt node_at, Tree& tree) {
    tree.parent = core::big_vector(count, no_node);
    tree.left = core::big_vector(count, no_node);
    tree.right = core::big_vector(count, no_node);
    tree.inorder = core::big_vector<std::uint32_t>(count);
    std::vector<RankedNode> right_edge;  // from the root down
    for (std::size_t i = 0; i < count; ++i) {
        const RankedNode node = node_at(i);
        std::uint32_t left = no_node;
        for (; !right_edge.empty() && right_edge.back().rank < node.rank; right_edge.pop_back()) {
            left = right_edge.back().index;
        }
        if (left != no_node) {
            tree.left[node.index] = left;
            tree.parent[left] = node.index;
        }
        if (right_edge.empty()) {
            tree.root = node.index;
        } else {
            tree.right[right_edge.back().index] = node.index;
            tree.parent[node.index] = right_edge.back().index;
        }
        right_edge.push_back(node);
        tree.inorder[i] = node.index;
    }
}

void walk_levels(Tree& tree) {
    std::vector<std::uint32_t>& order = tree.levelorder;
    order.reserve(tree.parent.size());
    if (tree.root != no_node) order.push_back(tree.root);
    for (std::size_t next = 0; next < order.size(); ++tree.height) {
        for (const std::size_t level_end = order.size(); next < level_end; ++next) {
            for (const std::uint32_t child : {tree.left[order[next]], tree.right[order[next]]}) {
                if (child != no_node) order.push_back(child);
            }
        }
    }
}

constexpr auto both_orders = [](std::size_t count, auto node_at) { return core::sweep_orders(count, node_at); };

constexpr auto whole_tree = [](std::size_t count, auto node_at) {
    Tree tree;
    Traversals orders = core::sweep_orders(count, node_at);
    tree.preorder = std::move(orders.preorder);
    tree.postorder = std::move(orders.postorder);
    link_nodes(count, node_at, tree);
    walk_levels(tree);
    return tree;
};

}  // namespace

DuplicateX::DuplicateX(std::uint32_t first, std::uint32_t second, std::int64_t x)
    : Error("the points at indices " + std::to_string(first) + " and " + std::to_string(second) +
            " both have x = " + std::to_string(x)),
      first_(first),
      second_(second) {}

Traversals traverse(std::span<const Point> points) {
    return traverse(points, {});
}

Traversals traverse(std::span<const Point> points, const TreeOptions& options) {
    return from_left_to_right(points, options, both_orders);
}

Tree build_tree(std::span<const Point> points, const TreeOptions& options) {
    return from_left_to_right(points, options, whole_tree);
}

Traversals traverse_values(std::span<const std::int64_t> values, const TreeOptions& options) {
    return from_left_to_right(values, options, both_orders);
}

Tree build_tree_from_values(std::span<const std::int64_t> values, const TreeOptions& options) {
    return from_left_to_right(values, options, whole_tree);
}

}  // namespace puri
