#include <algorithm>
#include <cstdlib>

#include "check/input/random.hpp"
#include "check/input/steps/axis.hpp"
#include "check/input/steps/steps.hpp"

namespace puri::check {
namespace {

constexpr std::size_t max_nodes = 400;
constexpr int max_attempts = 600;
constexpr int max_legal_attempts = 150;

template <class Item>
const Item& any_of(const std::vector<Item>& items, Random& random) {
    return items[static_cast<std::size_t>(random.between(0, static_cast<int>(items.size()) - 1))];
}

// The tree itself, and its legal cuts by one item. They passed, but with other values they may not.
std::vector<ValueTree> find_starts(Subject& subject) {
    std::vector<ValueTree> starts{subject.tree()};
    for (const Axis& axis : find_axes(starts.front())) {
        for (const std::size_t item : {std::size_t{0}, axis.size() - 1}) {
            ValueTree shorter = cut(starts.front(), axis, item, item + 1);
            Attempt result = subject.attempt(shorter);
            if (result == Attempt::illegal && axis.counter)
                result = subject.attempt(shorter = cut(starts.front(), axis, item, item + 1, Repair::clamp_all));
            if (result == Attempt::kept) return {};
            if (result == Attempt::dropped) starts.push_back(std::move(shorter));
        }
    }
    return starts;
}

std::int64_t other_value(const Node& node, const std::vector<Node>& peers, Random& random) {
    if (node.kind == Node::Kind::character || random.chance(0.25)) return any_of(peers, random).number;
    if (std::abs(node.number) < 10)
        return random.chance(0.5) ? node.number + random.between(-2, 2) : random.between(0, 9);
    // A number with fewer digits.
    std::int64_t magnitude = std::abs(node.number) / 10;
    while (magnitude > 9 && random.chance(0.5)) magnitude /= 10;
    const int bound =
        static_cast<int>(std::clamp<std::int64_t>(2 * std::min<std::int64_t>(magnitude, 1 << 29), 9, 1 << 30));
    return (node.number < 0 && random.chance(0.5) ? -1 : 1) * static_cast<std::int64_t>(random.between(0, bound));
}

ValueTree varied(ValueTree tree, const ValueTree& original, Random& random) {
    // The first line mostly holds sizes, which the rest must match.
    const Outline outline(tree);
    const bool spares_first_line = outline.lines().size() > 1 && random.chance(0.8);
    std::vector<std::size_t> leaves;
    for (std::size_t at = spares_first_line ? outline.lines().bounds[1] : 0; at < tree.size(); ++at) {
        if (tree[at].is_leaf()) leaves.push_back(at);
    }
    const int changes = random.between(1, std::max(static_cast<int>(leaves.size()), 1));
    for (int i = 0; i < (random.chance(0.5) ? std::min(changes, 2) : changes) && !leaves.empty(); ++i) {
        Node& node = tree[any_of(leaves, random)];
        std::vector<Node> peers;
        std::ranges::copy_if(original, std::back_inserter(peers),
                             [&](const Node& peer) { return peer.kind == node.kind; });
        node.number = other_value(node, peers, random);
    }
    return tree;
}

}  // namespace

void vary(Subject& subject) {
    if (subject.tree().size() > max_nodes) return;
    const std::vector<ValueTree> starts = find_starts(subject);
    Random random(subject.tree().size());
    for (int attempts = 0, legal = 0; !starts.empty() && attempts < max_attempts && legal < max_legal_attempts;
         ++attempts) {
        const Attempt result = subject.attempt(varied(any_of(starts, random), starts.front(), random));
        if (result == Attempt::kept) return;
        legal += result == Attempt::dropped ? 1 : 0;
    }
}

}  // namespace puri::check
