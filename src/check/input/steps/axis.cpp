#include "check/input/steps/axis.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace puri::check {
namespace {

// Each axis costs several attempts even if it is a wrong guess.
constexpr std::size_t max_counters = 40;
constexpr std::size_t max_lone_lists = 100;
constexpr std::size_t max_counters_a_line = 6;

class AxisFinder {
public:
    explicit AxisFinder(const ValueTree& tree) : tree_(&tree), outline_(tree), lines_(outline_.lines().size()) {}

    std::vector<Axis> find() && {
        for (std::size_t line = 0; line < lines_ && counters_ < max_counters; ++line) {
            if (may_hold_counters(line)) add_counted_from(line);
        }
        add_uncounted();
        return std::move(axes_);
    }

private:
    [[nodiscard]] std::size_t width(std::size_t line) const { return outline_.line(line).size(); }

    [[nodiscard]] bool may_hold_counters(std::size_t line) const {
        return line < 3 || line + 1 == lines_ || width(line) != width(line - 1) || width(line) != width(line + 1) ||
               !is_alike(line, line + 1) || !is_alike(line, line - 1);
    }

    [[nodiscard]] bool is_alike(std::size_t line, std::size_t other) const {
        const auto first = [&](std::size_t index) {
            const Node& node = (*tree_)[outline_.line(index).bounds.front()];
            return std::pair(node.kind, node.site);
        };
        return width(line) == width(other) && (width(line) == 0 || first(line) == first(other));
    }

    void add(std::optional<std::size_t> counter, std::vector<Sequence> sequences) {
        std::erase_if(sequences, [](const Sequence& sequence) { return sequence.size() == 0; });
        Axis axis{counter, std::move(sequences)};
        if (!axis.sequences.empty() && std::ranges::find(axes_, axis) == axes_.end()) axes_.push_back(std::move(axis));
    }

    void add_counted_from(std::size_t line) {
        const Sequence& items = outline_.line(line);
        for (std::size_t item = 0; item < std::min(items.size(), max_counters_a_line); ++item) {
            const std::size_t counter = items.bounds[item];
            const Node& node = (*tree_)[counter];
            if (node.kind != Node::Kind::integer || node.number < 1 || std::cmp_greater(node.number, tree_->size()))
                continue;
            ++counters_;
            const auto count = static_cast<std::size_t>(node.number);
            add_counted(counter, blocks_after(line, count), lists_of(counter, count));
            if (const std::size_t unit = (items.size() - item - 1) / count; unit > 0)
                add(counter, {items.regrouped(items.size() - (unit * count), count, unit)});
        }
    }

    void add_counted(std::size_t counter, const std::vector<Sequence>& blocks, const std::vector<Sequence>& lists) {
        // The rows of a grid that follows, without the lists of later test cases.
        std::vector<Sequence> nearest;
        for (const Sequence& list : lists) {
            if (!nearest.empty() && list.bounds.front() > nearest.back().bounds.back() + 2) break;
            nearest.push_back(list);
        }
        add(counter, lists);
        add(counter, nearest);
        if (!lists.empty()) add(counter, {lists.front()});
        if (!lists.empty()) add(counter, {lists.back()});
        for (const Sequence& block : blocks) {
            add(counter, {block});
            for (std::vector<Sequence> both : {lists, nearest}) {
                both.insert(both.begin(), block);
                add(counter, std::move(both));
            }
            for (const Sequence& second : blocks) {
                if (second.bounds.front() >= block.bounds.back()) add(counter, {block, second});
            }
        }
    }

    // Lists of about `count` items, or of so many pairs or triples.
    [[nodiscard]] std::vector<Sequence> lists_of(std::size_t counter, std::size_t count) const {
        std::vector<Sequence> exact;
        std::vector<Sequence> other;
        for (const Sequence& list : outline_.lists()) {
            // Only the arguments of a function may come before their counter.
            const bool is_later = list.bounds.front() > counter;
            const bool is_argument = list.size() > 0 && (*tree_)[list.bounds.front()].depth > 2;
            if (list.size() == 0 || (!is_later && (!is_argument || list.bounds.back() > counter))) continue;
            if (list.size() == count) {
                exact.push_back(list);
            } else if (list.size() + 1 == count || list.size() == count + 1) {
                other.push_back(list);
            } else if (list.size() == 2 * count || list.size() == 3 * count) {
                other.push_back(list.regrouped(0, count, list.size() / count));
            }
        }
        // A line that holds one word is not a list of one.
        std::erase_if(exact, [&](const Sequence& list) { return holds_one_list(list); });
        std::erase_if(other, [&](const Sequence& list) { return holds_one_list(list); });
        // n values, and the n − 1 gaps between them.
        if (exact.size() == 1 && other.size() == 1) return {exact.front(), other.front()};
        return exact.empty() ? other : exact;
    }

    [[nodiscard]] bool holds_one_list(const Sequence& list) const {
        const Node& item = (*tree_)[list.bounds.front()];
        return list.size() == 1 && item.depth == 2 && !item.is_leaf();
    }

    // Runs of about `count` lines, or pairs of lines, wherever such a run might begin.
    [[nodiscard]] std::vector<Sequence> blocks_after(std::size_t line, std::size_t count) const {
        std::vector<Sequence> blocks;
        using Shape = std::pair<std::size_t, std::size_t>;
        for (const auto& [items, unit] : {Shape(count, 1), Shape(count - 1, 1), Shape(count, 2)}) {
            const std::size_t length = items * unit;
            if (length == 0 || line + length >= lines_) continue;
            std::set<std::size_t> firsts{line + 1, line + 2, line + 3, lines_ - length};
            const std::vector<std::size_t> places = integers_on(*tree_, outline_.line(line));
            for (const std::size_t place : places | std::views::take(3))
                firsts.insert(line + 1 + static_cast<std::size_t>(std::max<std::int64_t>((*tree_)[place].number, 0)));
            for (const std::size_t first : firsts) {
                if (first > lines_ - length) break;
                const bool fills_the_rest = first + length == lines_ && (unit == 1 || first == line + 1);
                if (fills_the_rest || (first == line + 1 && items == count) || is_regular(first, length, unit))
                    blocks.push_back(outline_.lines().regrouped(first, items, unit));
            }
        }
        return blocks;
    }

    // Whether these lines repeat one shape, and the line before them has another.
    [[nodiscard]] bool is_regular(std::size_t first, std::size_t length, std::size_t unit) const {
        for (std::size_t line = first + unit; line < first + length; ++line) {
            if (!is_alike(line, line - unit)) return false;
        }
        return unit == 1 && (first == 1 || first + length == lines_ || !is_alike(first, first - 1) ||
                             !is_alike(first, first + length));
    }

    void add_uncounted() {
        // The columns of a grid, or parallel arrays.
        std::map<std::pair<std::uint8_t, std::size_t>, std::vector<Sequence>> alike;
        std::vector<const Sequence*> lone;
        for (const Sequence& list : outline_.lists()) {
            if (list.size() == 0 || holds_one_list(list)) continue;
            alike[{(*tree_)[list.bounds.front()].depth, list.size()}].push_back(list);
            lone.push_back(&list);
        }
        for (auto& [shape, lists] : alike) {
            if (lists.size() > 1) add(std::nullopt, lists);
            // A square grid.
            if (const auto outer = alike.find({shape.first - 1, shape.second}); outer != alike.end()) {
                lists.push_back(outer->second.back());
                add(std::nullopt, lists);
            }
        }
        if (lone.size() > max_lone_lists) {
            std::ranges::stable_sort(lone, std::ranges::greater(), &Sequence::size);
            lone.resize(max_lone_lists);
        }
        for (const Sequence* list : lone) add(std::nullopt, {*list});
    }

    const ValueTree* tree_;
    Outline outline_;
    std::size_t lines_;
    std::size_t counters_ = 0;
    std::vector<Axis> axes_;
};

// Gives the values that are left consecutive numbers, from 0 if the old ones began there and else from 1.
void close_gaps(std::span<std::int64_t* const> labels, bool from_zero) {
    std::set<std::int64_t> present;
    for (const std::int64_t* label : labels) present.insert(*label);
    const std::vector<std::int64_t> sorted(present.begin(), present.end());
    for (std::int64_t* label : labels)
        *label = (std::ranges::lower_bound(sorted, *label) - sorted.begin()) + (from_zero ? 0 : 1);
}

}  // namespace

std::vector<Axis> find_axes(const ValueTree& tree) {
    return AxisFinder(tree).find();
}

ValueTree cut(const ValueTree& tree, const Axis& axis, std::size_t begin, std::size_t end, Repair repair) {
    std::vector<NodeRange> ranges;
    for (const Sequence& sequence : axis.sequences) {
        const std::size_t last = std::max(end + sequence.size(), axis.size() + (end - begin)) - axis.size();
        if (last > sequence.size()) {
            ranges.push_back({sequence.bounds.front(), sequence.bounds.back()});
        } else {
            ranges.push_back({sequence.bounds[last - (end - begin)], sequence.bounds[last]});
        }
    }
    if (!axis.counter) return without(tree, ranges);

    // The counter is marked, since its place may change.
    constexpr std::uint32_t mark = UINT32_MAX;
    ValueTree marked = tree;
    const std::uint32_t site = std::exchange(marked[*axis.counter].site, mark);
    ValueTree rest = without(marked, ranges);
    const auto counter = std::ranges::find(rest, mark, &Node::site);
    if (counter == rest.end()) return rest;
    const auto removed = static_cast<std::int64_t>(end - begin);
    const std::int64_t old_count = std::exchange(counter->number, counter->number - removed);
    counter->site = site;

    const auto later_lines = std::find_if(counter, rest.end(), [](const Node& node) { return node.depth == 1; });
    std::vector<std::int64_t*> bound;
    for (Node& node : std::span(repair == Repair::clamp_all ? rest.begin() : later_lines, rest.end())) {
        if (node.kind == Node::Kind::integer && node.number >= 0 && node.number <= old_count)
            bound.push_back(&node.number);
    }
    if (repair == Repair::close_gaps) {
        const auto is_zero = [](const Node& node) { return node.kind == Node::Kind::integer && node.number == 0; };
        close_gaps(bound, std::ranges::any_of(tree, is_zero));
    } else if (repair != Repair::none) {
        const std::int64_t kept = repair == Repair::follow_positions ? static_cast<std::int64_t>(begin) : old_count;
        for (std::int64_t* value : bound) {
            if (*value > kept) *value = std::max({*value - removed, kept, std::int64_t{1}});
            *value = std::min(*value, counter->number);
        }
    }
    return rest;
}

}  // namespace puri::check
