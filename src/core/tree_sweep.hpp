// The Cartesian tree of nodes that are already in order of x, by a monotonic stack. Time and memory O(n).
//
// Sweep from left to right, and let each node pop every lower node before it is pushed. A node is popped when its
// subtree is complete, so the pops are the postorder. The mirrored sweep pops the preorder, backwards.
// Among equal y the leftmost is the ancestor, so only the mirrored sweep pops its equals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <puri/tree.hpp>
#include <span>

#include "core/big_memory.hpp"

namespace puri::core {

/// What the sweeps know of a node. The greater rank is nearer the root.
struct RankedNode {
    std::int64_t rank;
    std::uint32_t index;
};

enum class Direction : std::uint8_t { rightward, leftward };

/// One sweep over node_at(0) … node_at(n − 1). Whether a step pushes or pops is a coin toss on most inputs,
/// so a step does the work of both and moves its counters without a branch.
template <Direction direction, class NodeAt>
class Sweep {
public:
    /// `stack` needs room for one node more than `order` has.
    Sweep(NodeAt node_at, std::span<RankedNode> stack, std::span<std::uint32_t> order)
        : node_at_(node_at),
          bottom_(stack.data()),
          top_(bottom_),
          order_(order.data()),
          next_(direction == Direction::rightward ? 0 : order.size() - 1),
          end_(next_ + (forward * order.size())),
          out_(next_) {}

    [[nodiscard]] bool has_nodes_left() const { return next_ != end_; }

    void step() {
        const RankedNode node = node_at_(next_);
        std::size_t pop = 0;
        if (top_ != bottom_) [[likely]] {
            pop = static_cast<std::size_t>(direction == Direction::rightward ? top_->rank < node.rank
                                                                             : top_->rank <= node.rank);
            order_[out_] = top_->index;
        }
        top_[1] = node;
        top_ = top_ + 1 - (2 * pop);
        next_ += forward * (1 - pop);
        out_ += forward * pop;
    }

    void finish() {
        while (has_nodes_left()) step();
        for (; top_ != bottom_; --top_, out_ += forward) order_[out_] = top_->index;
    }

private:
    static constexpr std::size_t forward = direction == Direction::rightward ? 1 : ~std::size_t{0};  // wraps to −1

    NodeAt node_at_;
    RankedNode* bottom_;  // itself unused
    RankedNode* top_;
    std::uint32_t* order_;
    std::size_t next_, end_, out_;
};

/// Fills both orders and returns true if the ranks never rise, which makes the tree one chain to the right.
template <class NodeAt>
bool traverse_falling(const NodeAt node_at, Traversals& orders) {
    const std::size_t count = orders.preorder.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0 && node_at(i - 1).rank < node_at(i).rank) return false;
        orders.preorder[i] = orders.postorder[count - 1 - i] = node_at(i).index;
    }
    return true;
}

/// Likewise if they never fall. The first of each group of equals then lies on one chain to the left, and the rest of
/// its group hangs to its right.
template <class NodeAt>
bool traverse_rising(const NodeAt node_at, Traversals& orders) {
    std::size_t firsts = 0;
    std::size_t others = orders.preorder.size();
    for (std::size_t end = others, begin = end; end > 0; end = begin) {
        const std::int64_t rank = node_at(--begin).rank;
        for (; begin > 0 && node_at(begin - 1).rank == rank; --begin) orders.preorder[--others] = node_at(begin).index;
        if (begin > 0 && node_at(begin - 1).rank > rank) return false;
        orders.preorder[firsts++] = node_at(begin).index;
        for (std::size_t i = begin; i < end; ++i) orders.postorder[begin + end - 1 - i] = node_at(i).index;
    }
    return true;
}

template <class NodeAt>
Traversals sweep_orders(std::size_t count, const NodeAt node_at) {
    Traversals orders{big_vector<std::uint32_t>(count), big_vector<std::uint32_t>(count)};
    if (traverse_falling(node_at, orders) || traverse_rising(node_at, orders)) return orders;

    const Scratch<RankedNode> stacks(2 * (count + 1));
    Sweep<Direction::rightward, NodeAt> rightward(node_at, stacks.span().first(count + 1), orders.postorder);
    Sweep<Direction::leftward, NodeAt> leftward(node_at, stacks.span().last(count + 1), orders.preorder);
    // Each step waits for the one before it, so the two sweeps together take little longer than one.
    while (rightward.has_nodes_left() && leftward.has_nodes_left()) {
        rightward.step();
        leftward.step();
    }
    rightward.finish();
    leftward.finish();
    return orders;
}

}  // namespace puri::core
