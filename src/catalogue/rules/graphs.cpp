// The rules for lists of edges.
#include <algorithm>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "catalogue/rules/kit.hpp"
#include "catalogue/rules/node.hpp"
#include "text/phrases/catalogue.hpp"

namespace puri::catalogue {
namespace {

// Gives an edge one number, which is the same whichever of its ends comes first.
std::uint64_t key_of_edge(int from, int to) {
    return (static_cast<std::uint64_t>(std::min(from, to)) << 32U) | static_cast<std::uint64_t>(std::max(from, to));
}

// Within this class the nodes are counted from 0.
class EdgesRule final : public RuleNode {
public:
    EdgesRule(Range lengths, Nodes nodes, Rule weight, bool is_connected)
        : lengths_(lengths), nodes_{nodes.first, nodes.last}, weight_(weight.node), is_connected_(is_connected) {}

    Value make(Chooser& chooser, const Scope& scope) const override {
        const Int first = value_of(nodes_.least, scope);
        const int count = node_count(scope);
        const Int most = std::min(value_of(lengths_.greatest, scope), Int{count} * (count - 1) / 2);
        Grid pairs = make_pairs(chooser, count, chooser.size(value_of(lengths_.least, scope), most, site()));
        // Otherwise the edges would come in the order in which the graph was built.
        chooser.shuffle(pairs);
        Numbers names = chooser.distinct(count, 0, count - 1);
        List made;
        for (Numbers& pair : pairs) {
            chooser.shuffle(pair);
            List edge{first + names.begin()[pair[0]], first + names.begin()[pair[1]]};
            if (weight_ != nullptr) edge.push_back(weight_->make(chooser, scope));
            made.emplace_back(std::move(edge));
        }
        return made;
    }

    [[nodiscard]] bool allows(const Value& value, const Scope& scope) const override {
        if (!value.is<List>() || !lengths_.has(length_of(value), scope)) return false;
        const auto is_node = [&](const Value& end) { return end.is<Int>() && nodes_.has(end.number(), scope); };
        const auto index_of = [&](const Value& end) {
            return static_cast<int>(end.number() - value_of(nodes_.least, scope));
        };
        int parts = node_count(scope);
        DisjointSets sets(parts);
        std::vector<std::uint64_t> keys;
        for (const Value& edge : value.items()) {
            if (!edge.is<List>() || length_of(edge) != (weight_ != nullptr ? 3 : 2)) return false;
            const List& fields = edge.items();
            if (!is_node(fields[0]) || !is_node(fields[1]) || fields[0] == fields[1]) return false;
            if (weight_ != nullptr && !weight_->allows(fields[2], scope)) return false;
            const int from = index_of(fields[0]);
            const int to = index_of(fields[1]);
            keys.push_back(key_of_edge(from, to));
            parts -= sets.unite(from, to) ? 1 : 0;
        }
        std::ranges::sort(keys);
        return std::ranges::adjacent_find(keys) == keys.end() && (!is_connected_ || parts == 1);
    }

    [[nodiscard]] Text words() const override {
        const Text words =
            (is_connected_ ? say::rule_connected_edges : say::rule_edges)(lengths_.words(), nodes_.words());
        return weight_ != nullptr ? say::rule_weighted(words, weight_->words()) : words;
    }

private:
    [[nodiscard]] int node_count(const Scope& scope) const {
        return static_cast<int>(value_of(nodes_.greatest, scope) - value_of(nodes_.least, scope) + 1);
    }

    // A pair that is there already is left out.
    Grid make_pairs(Chooser& chooser, int count, int edges) const {
        constexpr int most_tries = 4;
        std::unordered_set<std::uint64_t> seen(static_cast<std::size_t>(edges));
        Grid pairs;
        const auto add = [&](int from, int to) {
            const bool is_new = seen.insert(key_of_edge(from, to)).second;
            if (is_new) pairs.push_back({from, to});
            return is_new;
        };
        // The least choices make a star, and the greatest a chain.
        for (int node = 1; is_connected_ && node < count; ++node) add(chooser.number(0, node - 1), node);
        for (int missing = edges - len(pairs); missing > 0; --missing) {
            const std::size_t choices_before = chooser.made();
            for (int tries = 1;; ++tries) {
                const int from = chooser.number(0, count - 1);
                const bool is_new = add(from, (from + chooser.number(1, count - 1)) % count);
                if (is_new || tries == most_tries || !chooser.try_again(choices_before)) break;
            }
            chooser.resume();
        }
        return pairs;
    }

    Range lengths_, nodes_;
    const RuleNode* weight_;
    bool is_connected_;
};

}  // namespace

Rule edges(Bound fewest, Bound most, Nodes nodes, Rule weight) {
    return make_rule<EdgesRule>(Range{fewest, most, true}, nodes, weight, false);
}

Rule connected_edges(Bound most, Nodes nodes, Rule weight) {
    return make_rule<EdgesRule>(Range{nodes.last - nodes.first, most, true}, nodes, weight, true);
}

Rule tree_edges(Nodes nodes, Rule weight) {
    return connected_edges(nodes.last - nodes.first, nodes, weight);
}

}  // namespace puri::catalogue
