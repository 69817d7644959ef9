// The Cartesian tree of a set of points. The highest point is the root; the points left of it form the left subtree
// by the same rule, and those right of it the right one. Among equal y, the leftmost point is the ancestor.
// A node is its point's index in the input. No call recurses, so any depth is safe.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <puri/error.hpp>
#include <span>
#include <vector>

namespace puri {

/// The most points that any call takes.
inline constexpr std::size_t max_nodes = (std::size_t{1} << 31) - 1;

/// Stands for a missing root, parent or child.
inline constexpr std::uint32_t no_node = std::numeric_limits<std::uint32_t>::max();

struct Point {
    std::int64_t x, y;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

struct Traversals {
    std::vector<std::uint32_t> preorder, postorder;

    friend bool operator==(const Traversals&, const Traversals&) = default;
};

struct Tree {
    std::uint32_t root = no_node;
    std::uint32_t height = 0;                        ///< In levels: 1 for a lone node.
    std::vector<std::uint32_t> parent, left, right;  ///< Indexed by node.
    std::vector<std::uint32_t> preorder, inorder, postorder, levelorder;

    friend bool operator==(const Tree&, const Tree&) = default;
};

enum class Root : std::uint8_t { highest, lowest };

struct TreeOptions {
    Root root = Root::highest;  ///< Which y goes on top.
};

/// Two points share an x, so neither lies left of the other. Of several such pairs, this is the one with the least x.
class DuplicateX : public Error {
public:
    DuplicateX(std::uint32_t first, std::uint32_t second, std::int64_t x);

    [[nodiscard]] std::uint32_t first() const noexcept { return first_; }
    [[nodiscard]] std::uint32_t second() const noexcept { return second_; }

private:
    std::uint32_t first_, second_;
};

/// The preorder and postorder of the tree, without building it.
/// Throws DuplicateX, or Error for more than max_nodes points. Time and memory O(n).
[[nodiscard]] Traversals traverse(std::span<const Point> points);
[[nodiscard]] Traversals traverse(std::span<const Point> points, const TreeOptions& options);

/// The whole tree with all four orders. Throws and costs as traverse().
[[nodiscard]] Tree build_tree(std::span<const Point> points, const TreeOptions& options = {});

/// As traverse() and build_tree() for the points (i, values[i]).
[[nodiscard]] Traversals traverse_values(std::span<const std::int64_t> values, const TreeOptions& options = {});
[[nodiscard]] Tree build_tree_from_values(std::span<const std::int64_t> values, const TreeOptions& options = {});

}  // namespace puri
