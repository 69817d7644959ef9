// The teaching method for trees: from the highest point down, insert each from the root.
#pragma once

#include <cstdint>
#include <puri/tree.hpp>
#include <span>
#include <vector>

#include "explain/walkthrough.hpp"

namespace puri::explain {

struct Insertion {
    std::vector<std::uint32_t> order;  ///< The nodes by y descending, then x.
    Tree tree;                         ///< With its root, links, height, preorder and postorder.
    std::uint64_t comparisons = 0;     ///< In all, whether or not they were made.
    bool cut_short = false;            ///< The method was too slow for this input, so the fast solver finished it.
};

/// Throws DuplicateX.
[[nodiscard]] Insertion insert_points(std::span<const Point> points);

/// Lays out the first `count` nodes of the order: to scale where that is compact, else evenly in order.
[[nodiscard]] Plot plot_of(std::span<const Point> points, const Insertion& insertion, std::size_t count);

}  // namespace puri::explain
