#include <algorithm>
#include <optional>

#include "check/input/steps/outline.hpp"
#include "check/input/steps/steps.hpp"

namespace puri::check {
namespace {

// A line that begins with two labels.
struct Edge {
    NodeRange line;
    std::size_t from, to;
};

std::vector<Edge> edges_in(const ValueTree& tree, const Outline& outline, std::size_t after_line,
                           std::int64_t vertices) {
    std::vector<Edge> edges;
    for (std::size_t line = after_line + 1; line < outline.lines().size(); ++line) {
        const std::vector<std::size_t> places = integers_on(tree, outline.line(line));
        const auto is_label = [&](std::size_t i) { return tree[places[i]].number <= vertices; };
        if (places.size() >= 2 && places.size() <= 4 && is_label(0) && is_label(1))
            edges.push_back({{outline.lines().bounds[line], outline.lines().bounds[line + 1]}, places[0], places[1]});
    }
    return edges;
}

// Gives the label `gone` to `heir`, and lowers those above it.
void relabel(ValueTree& tree, const std::vector<std::size_t>& places, std::int64_t gone, std::int64_t heir) {
    for (const std::size_t place : places) {
        std::int64_t& label = tree[place].number;
        if (label == gone) label = heir;
        if (label > gone) --label;
    }
}

class Graph {
public:
    // `counter` is the number of vertices, on the line `header`.
    Graph(const ValueTree& tree, const Outline& outline, std::size_t header, std::size_t counter)
        : tree_(&tree),
          counter_(counter),
          header_(integers_on(tree, outline.line(header))),
          edges_(edges_in(tree, outline, header, vertices())) {
        if (header + 1 < outline.lines().size() && outline.line(header + 1).size() == 1)
            header_.push_back(outline.line(header + 1).bounds.front());
        std::erase_if(header_, [&](std::size_t at) { return at == counter || tree[at].kind != Node::Kind::integer; });
        for (const Edge& edge : edges_) labels_.insert(labels_.end(), {edge.from, edge.to});
        for (std::size_t line = header + 1; line < outline.lines().size(); ++line) {
            if (std::cmp_equal(outline.line(line).size(), vertices()) && !weights_) weights_ = outline.line(line);
        }
    }

    bool merge_any(Subject& subject) const {
        for (const Edge& edge : edges_) {
            const auto [heir, gone] = std::minmax((*tree_)[edge.from].number, (*tree_)[edge.to].number);
            if (heir != gone && attempt(subject, gone, heir, edge.line)) return true;
        }
        for (std::int64_t gone = vertices(); gone > 0 && !edges_.empty(); --gone) {
            if (attempt(subject, gone, std::max<std::int64_t>(gone - 1, 1), std::nullopt)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] std::int64_t vertices() const { return (*tree_)[counter_].number; }

    // Each other number of the header may count the edges, or be a label too.
    bool attempt(Subject& subject, std::int64_t gone, std::int64_t heir, std::optional<NodeRange> edge) const {
        for (std::size_t edge_counter = 0; edge_counter <= header_.size(); ++edge_counter) {
            for (const bool header_has_labels : {false, true}) {
                ValueTree merged = *tree_;
                --merged[counter_].number;
                std::vector<std::size_t> labels = labels_;
                for (std::size_t i = 0; i < header_.size(); ++i) {
                    if (i == edge_counter && edge) --merged[header_[i]].number;
                    if (i != edge_counter && header_has_labels) labels.push_back(header_[i]);
                }
                relabel(merged, labels, gone, heir);
                if (attempt_without(subject, merged, gone, edge)) return true;
            }
        }
        return false;
    }

    bool attempt_without(Subject& subject, const ValueTree& merged, std::int64_t gone,
                         std::optional<NodeRange> edge) const {
        std::vector<NodeRange> ranges;
        if (edge) ranges.push_back(*edge);
        const Attempt result = subject.attempt(without(merged, ranges));
        if (result != Attempt::illegal || !weights_ || gone < 1) return result == Attempt::kept;
        const auto item = static_cast<std::size_t>(gone);
        ranges.push_back({weights_->bounds[item - 1], weights_->bounds[item]});
        return subject.improves(without(merged, ranges));
    }

    const ValueTree* tree_;
    std::size_t counter_;
    std::vector<std::size_t> header_;
    std::vector<Edge> edges_;
    std::vector<std::size_t> labels_;
    std::optional<Sequence> weights_;  // a line with a value for each vertex
};

bool merge_one(Subject& subject) {
    constexpr std::size_t max_lines = 200;
    const ValueTree base = subject.tree();
    const Outline outline(base);
    if (outline.lines().size() > max_lines) return false;
    for (std::size_t header = 0; header < std::min<std::size_t>(outline.lines().size(), 2); ++header) {
        const std::vector<std::size_t> places = integers_on(base, outline.line(header));
        if (places.empty() || places.size() > 5) continue;
        const std::int64_t vertices = base[places.front()].number;
        if (vertices > 1 && std::cmp_less_equal(vertices, max_lines) &&
            Graph(base, outline, header, places.front()).merge_any(subject))
            return true;
    }
    return false;
}

}  // namespace

void merge_vertices(Subject& subject) {
    while (merge_one(subject)) {
    }
}

}  // namespace puri::check
