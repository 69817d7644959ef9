#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "check/input/value_tree.hpp"

namespace puri::check {

/// Items that lie side by side in a tree: item i is the nodes from bounds[i] up to bounds[i + 1].
struct Sequence {
    std::vector<std::size_t> bounds;

    [[nodiscard]] std::size_t size() const { return bounds.size() - 1; }

    /// `count` new items of `unit` old ones each, from the old item `first` on.
    [[nodiscard]] Sequence regrouped(std::size_t first, std::size_t count, std::size_t unit = 1) const;

    friend bool operator==(const Sequence&, const Sequence&) = default;
};

/// Where the lists of a tree are.
class Outline {
public:
    explicit Outline(const ValueTree& tree);

    /// The items of every list, word and string, in preorder.
    [[nodiscard]] const std::vector<Sequence>& lists() const { return lists_; }

    [[nodiscard]] const Sequence& lines() const { return lists_.front(); }
    [[nodiscard]] const Sequence& line(std::size_t index) const { return lists_[line_lists_[index]]; }

private:
    std::vector<Sequence> lists_;
    std::vector<std::size_t> line_lists_;
};

/// The places of the nodes of this kind from `begin` up to `end`.
[[nodiscard]] std::vector<std::size_t> find_nodes(const ValueTree& tree, Node::Kind kind, std::size_t begin = 0,
                                                  std::size_t end = SIZE_MAX);

[[nodiscard]] std::vector<std::size_t> integers_on(const ValueTree& tree, const Sequence& line);

/// The nodes from `begin` up to `end`.
struct NodeRange {
    std::size_t begin, end;
};

[[nodiscard]] ValueTree without(const ValueTree& tree, std::span<const NodeRange> ranges);

}  // namespace puri::check
