#include "check/input/steps/outline.hpp"

#include <algorithm>

namespace puri::check {

Sequence Sequence::regrouped(std::size_t first, std::size_t count, std::size_t unit) const {
    Sequence result;
    for (std::size_t i = 0; i <= count; ++i) result.bounds.push_back(bounds[first + (i * unit)]);
    return result;
}

Outline::Outline(const ValueTree& tree) {
    std::vector<std::size_t> open;  // the list at each depth above the node
    for (std::size_t at = 0; at <= tree.size(); ++at) {
        const std::size_t depth = at < tree.size() ? tree[at].depth : 0;
        for (; open.size() > depth; open.pop_back()) lists_[open.back()].bounds.push_back(at);
        if (at == tree.size()) break;
        if (!open.empty()) lists_[open.back()].bounds.push_back(at);
        if (tree[at].is_leaf()) continue;
        if (depth == 1) line_lists_.push_back(lists_.size());
        open.push_back(lists_.size());
        lists_.emplace_back();
    }
}

std::vector<std::size_t> find_nodes(const ValueTree& tree, Node::Kind kind, std::size_t begin, std::size_t end) {
    std::vector<std::size_t> places;
    for (std::size_t at = begin; at < std::min(end, tree.size()); ++at) {
        if (tree[at].kind == kind) places.push_back(at);
    }
    return places;
}

std::vector<std::size_t> integers_on(const ValueTree& tree, const Sequence& line) {
    return find_nodes(tree, Node::Kind::integer, line.bounds.front(), line.bounds.back());
}

ValueTree without(const ValueTree& tree, std::span<const NodeRange> ranges) {
    std::vector<std::uint8_t> gone(tree.size());
    for (const auto [begin, end] : ranges) std::ranges::fill(std::span(gone).subspan(begin, end - begin), 1);
    ValueTree rest;
    rest.reserve(tree.size());
    for (std::size_t at = 0; at < tree.size(); ++at) {
        if (gone[at] == 0) rest.push_back(tree[at]);
    }
    return rest;
}

}  // namespace puri::check
