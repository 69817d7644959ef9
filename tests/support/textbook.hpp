// The plain methods that the fast ones are compared with: for their answers in the tests, and their time in the
// benchmark.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <puri/puri.hpp>
#include <span>
#include <tuple>
#include <vector>

namespace puri::textbook {

inline const std::uint8_t* row_of(MaskView mask, std::size_t y) {
    return mask.data + (static_cast<std::ptrdiff_t>(y) * mask.stride);
}

inline bool beats(Rect a, Rect b) {
    return a.area() > 0 && std::tuple(a.area(), b.y, b.x, a.width) > std::tuple(b.area(), a.y, a.x, b.width);
}

/// The table of min(up, left, up-left) + 1, one row at a time.
inline Rect largest_square(MaskView mask) {
    std::vector<std::uint32_t> above(mask.width + 1);
    std::vector<std::uint32_t> sides(mask.width + 1);
    Rect best{};
    for (std::size_t y = 0; y < mask.height; ++y) {
        const std::uint8_t* row = row_of(mask, y);
        for (std::size_t x = 0; x < mask.width; ++x) {
            const std::uint32_t side = row[x] == 0 ? 0 : std::min({above[x], above[x + 1], sides[x]}) + 1;
            sides[x + 1] = side;
            if (side > best.width) best = {x + 1 - side, y + 1 - side, side, side};
        }
        above.swap(sides);
    }
    return best;
}

/// The largest rectangle under each row's histogram, by a stack.
inline Rect largest_rect(MaskView mask) {
    std::vector<std::uint32_t> heights(mask.width + 1);
    std::vector<std::uint32_t> stack(mask.width + 1);
    Rect best{};
    for (std::size_t y = 0; y < mask.height; ++y) {
        const std::uint8_t* row = row_of(mask, y);
        for (std::size_t x = 0; x < mask.width; ++x) heights[x] = row[x] == 0 ? 0 : heights[x] + 1;
        std::size_t depth = 0;
        for (std::uint32_t x = 0; x <= mask.width; stack[depth++] = x++) {
            while (depth > 0 && heights[stack[depth - 1]] >= heights[x]) {
                const std::size_t height = heights[stack[--depth]];
                const std::size_t left = depth == 0 ? 0 : stack[depth - 1] + 1;
                const Rect rect{left, y + 1 - height, x - left, height};
                if (rect.area() >= best.area() && beats(rect, best)) best = rect;
            }
        }
    }
    return best;
}

/// Fills the preorder and postorder of a tree whose root and children are set.
inline void walk(Tree& tree) {
    for (const bool mirrored : {false, true}) {
        std::vector<std::uint32_t>& order = mirrored ? tree.postorder : tree.preorder;
        order.reserve(tree.left.size());
        std::vector<std::uint32_t> stack{tree.root};
        while (!stack.empty()) {
            const std::uint32_t node = stack.back();
            stack.pop_back();
            if (node == no_node) continue;
            order.push_back(node);
            stack.push_back(mirrored ? tree.left[node] : tree.right[node]);
            stack.push_back(mirrored ? tree.right[node] : tree.left[node]);
        }
    }
    std::ranges::reverse(tree.postorder);
}

inline Tree unlinked(std::size_t nodes) {
    Tree tree;
    tree.left = tree.right = std::vector(nodes, no_node);
    return tree;
}

/// The teaching method: from the highest point down, insert each from the root.
inline Tree tree_by_insertion(std::span<const Point> points) {
    std::vector<std::uint32_t> order(points.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return std::tie(points[b].y, points[a].x) < std::tie(points[a].y, points[b].x);
    });
    Tree tree = unlinked(points.size());
    for (const std::uint32_t node : order) {
        std::uint32_t* slot = &tree.root;
        while (*slot != no_node) slot = &(points[node].x < points[*slot].x ? tree.left : tree.right)[*slot];
        *slot = node;
    }
    walk(tree);
    return tree;
}

/// A monotonic stack over y_at(0), y_at(1), …, whose positions are the nodes.
template <class YAt>
Tree tree_by_stack(std::size_t count, YAt y_at) {
    Tree tree = unlinked(count);
    std::vector<std::uint32_t> stack;
    for (std::uint32_t node = 0; node < count; ++node) {
        for (; !stack.empty() && y_at(stack.back()) < y_at(node); stack.pop_back()) tree.left[node] = stack.back();
        (stack.empty() ? tree.root : tree.right[stack.back()]) = node;
        stack.push_back(node);
    }
    walk(tree);
    return tree;
}

inline Traversals traverse_by_sort_and_stack(std::span<const Point> points) {
    struct Numbered {
        Point point;
        std::uint32_t node;
    };
    std::vector<Numbered> sorted(points.size());
    for (std::uint32_t node = 0; node < points.size(); ++node) sorted[node] = {points[node], node};
    std::ranges::sort(sorted, {}, [](const Numbered& item) { return item.point.x; });
    Tree tree = tree_by_stack(sorted.size(), [&](std::size_t i) { return sorted[i].point.y; });
    for (std::uint32_t& node : tree.preorder) node = sorted[node].node;
    for (std::uint32_t& node : tree.postorder) node = sorted[node].node;
    return {std::move(tree.preorder), std::move(tree.postorder)};
}

/// Finds the diagonal by bisection, in integers too wide to overflow.
inline Fraction fraction_at(std::uint64_t index) {
    const auto end_of = [](std::uint64_t diagonal) { return __uint128_t{diagonal} * (diagonal + 1) / 2; };
    std::uint64_t before = 0;
    for (std::uint64_t step = std::uint64_t{1} << 33U; step > 0; step /= 2) {
        if (end_of(before + step) < index) before += step;
    }
    const auto offset = static_cast<std::uint64_t>(index - end_of(before));
    return before % 2 == 1 ? Fraction{offset, before + 2 - offset} : Fraction{before + 2 - offset, offset};
}

}  // namespace puri::textbook
