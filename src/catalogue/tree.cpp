#include <algorithm>
#include <functional>
#include <puri/tree.hpp>
#include <set>

#include "catalogue/catalogue.hpp"
#include "catalogue/tree_cases.hpp"
#include "io/points.hpp"
#include "text/display.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace tree {
namespace {

constexpr std::size_t x_axis = 0;
constexpr std::size_t y_axis = 1;

Tree tree_of(const Rows& input) {
    std::vector<Point> points;
    for (const std::vector<int>& point : input) points.push_back({point[x_axis], point[y_axis]});
    return build_tree(points);
}

std::vector<std::size_t> levels_in(const Tree& tree) {
    std::vector<std::size_t> levels(tree.parent.size());
    for (const std::uint32_t node : tree.preorder) levels[node] = node == tree.root ? 0 : levels[tree.parent[node]] + 1;
    return levels;
}

// In rising order.
std::vector<int> distinct(const Rows& input, std::size_t axis) {
    std::set<int> values;
    for (const std::vector<int>& point : input) values.insert(point[axis]);
    return {values.begin(), values.end()};
}

Rows read(io::Source& source) {
    const auto narrowed = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -1, max_coordinate + 1));
    };
    Rows input;
    for (const Point point : io::read_points(source)) input.push_back({narrowed(point.x), narrowed(point.y)});
    return input;
}

std::optional<Text> broken_rule(const Rows& input) {
    if (input.empty() || input.size() > max_nodes) return say::rule_node_count();
    for (const std::size_t axis : {x_axis, y_axis}) {
        const std::vector<int> values = distinct(input, axis);
        if (values.front() < 0 || values.back() > max_coordinate) return say::rule_coordinates();
        if (axis == x_axis && values.size() < input.size()) return say::rule_distinct_x();
    }
    const Tree tree = tree_of(input);
    const std::vector<std::size_t> levels = levels_in(tree);
    for (std::size_t i = 1; i < input.size(); ++i) {
        const std::uint32_t before = tree.levelorder[i - 1];
        const std::uint32_t node = tree.levelorder[i];
        const bool same_y = input[before][y_axis] == input[node][y_axis];
        if (levels[before] == levels[node] && !same_y) return say::rule_one_y(before + 1, node + 1);
        if (levels[before] != levels[node] && same_y) return say::rule_child_lower(node + 1);
    }
    return tree.height > max_levels ? std::optional(say::rule_levels()) : std::nullopt;
}

Rows orders_of(const Rows& input, int first_number) {
    const Tree tree = tree_of(input);
    Rows orders{{tree.preorder.begin(), tree.preorder.end()}, {tree.postorder.begin(), tree.postorder.end()}};
    for (std::vector<int>& order : orders) {
        for (int& node : order) node += first_number;
    }
    return orders;
}

std::string solve(const Rows& input) {
    return nested_list(orders_of(input, 1));
}

std::size_t depth(const Rows& input) {
    return tree_of(input).height;
}

Text describe_size(const Rows& input) {
    return say::tree_size(grouped(input.size()), grouped(depth(input)));
}

// Gives each level of the points' tree one y again, from among those that they have if there are enough.
Rows levelled(Rows input) {
    const Tree tree = tree_of(input);
    const std::vector<int> ys = distinct(input, y_axis);
    const std::vector<std::size_t> levels = levels_in(tree);
    for (std::size_t node = 0; node < input.size(); ++node) {
        const std::size_t level = levels[node];
        input[node][y_axis] =
            tree.height <= ys.size() ? ys[ys.size() - 1 - level] : static_cast<int>(tree.height - 1 - level);
    }
    return input;
}

bool offer_fewer_nodes(const Rows& input, const RowsOffer& offer) {
    const Tree tree = tree_of(input);
    // A part of these orders is mostly whole subtrees, or whole levels.
    for (const std::vector<std::uint32_t>* order : {&tree.preorder, &tree.levelorder}) {
        const bool taken = any_part(input.size(), [&](std::size_t begin, std::size_t end) {
            Rows fewer = input;
            for (std::size_t i = begin; i < end; ++i) fewer[(*order)[i]].clear();
            std::erase(fewer, std::vector<int>());
            return offer(levelled(std::move(fewer)));
        });
        if (taken) return true;
    }
    return false;
}

// Closes all the gaps between the values of one axis.
bool offer_ranks(const Rows& input, std::size_t axis, const RowsOffer& offer) {
    const std::vector<int> values = distinct(input, axis);
    Rows ranked = input;
    for (std::vector<int>& point : ranked)
        point[axis] = static_cast<int>(std::ranges::lower_bound(values, point[axis]) - values.begin());
    return ranked != input && offer(ranked);
}

// Closes ever less of each gap.
bool offer_smaller_coordinates(const Rows& input, std::size_t axis, const RowsOffer& offer) {
    const std::vector<int> values = distinct(input, axis);
    const auto offer_moved = [&](auto move) {
        Rows moved = input;
        for (std::vector<int>& point : moved) point[axis] = move(point[axis]);
        return moved != input && offer(moved);
    };
    constexpr std::size_t max_gaps = 8;
    for (std::size_t i = 0; i < std::min(values.size(), max_gaps); ++i) {
        for (int step = values[i] - (i == 0 ? 0 : values[i - 1] + 1); step > 0; step /= 2) {
            if (offer_moved([&](int value) { return value >= values[i] ? value - step : value; })) return true;
        }
    }
    return false;
}

void simplify(const Rows& input, const RowsOffer& offer) {
    // These two cost one run each, while finding that no node can go may take the whole budget.
    if (offer_ranks(input, x_axis, offer) || offer_ranks(input, y_axis, offer) || offer_fewer_nodes(input, offer))
        return;
    Rows in_order = input;
    std::ranges::sort(in_order);
    if (in_order != input && offer(in_order)) return;
    if (!offer_smaller_coordinates(input, x_axis, offer)) offer_smaller_coordinates(input, y_axis, offer);
}

bool swaps_orders(const Rows& input, std::string_view answer) {
    const Rows orders = orders_of(input, 1);
    return answer == nested_list({orders.back(), orders.front()});
}

bool numbers_from_zero(const Rows& input, std::string_view answer) {
    return answer == nested_list(orders_of(input, 0));
}

bool swaps_sides(const Rows& input, std::string_view answer) {
    Rows mirrored = input;
    for (std::vector<int>& point : mirrored) point[x_axis] = -point[x_axis];
    return answer == solve(mirrored);
}

// Of several lowest points, any may have become the root.
bool puts_lowest_first(const Rows& input, std::string_view answer) {
    const int lowest = distinct(input, y_axis).front();
    for (std::size_t node = 0; node < input.size(); ++node) {
        const std::string start = "[[" + std::to_string(node + 1);
        if (input[node][y_axis] == lowest && (answer.starts_with(start + ',') || answer.starts_with(start + ']')))
            return true;
    }
    return false;
}

bool gives_x(const Rows& input, std::string_view answer) {
    Rows orders = orders_of(input, 0);
    for (std::vector<int>& order : orders) {
        for (int& node : order) node = input[static_cast<std::size_t>(node)][x_axis];
    }
    return answer == nested_list(orders);
}

bool numbers_after_sorting(const Rows& input, std::string_view answer) {
    Rows sorted = input;
    std::ranges::sort(sorted, {},
                      [](const std::vector<int>& point) { return std::pair(-point[y_axis], point[x_axis]); });
    return answer == solve(sorted);
}

bool reverses_preorder(const Rows& input, std::string_view answer) {
    const std::vector<int> preorder = orders_of(input, 1).front();
    return answer == nested_list({preorder, {preorder.rbegin(), preorder.rend()}});
}

bool has_right_preorder(const Rows& input, std::string_view answer) {
    const std::string right = solve(input);
    return answer.starts_with(right.substr(0, right.find(']') + 2));
}

bool has_right_postorder(const Rows& input, std::string_view answer) {
    const std::string right = solve(input);
    return answer.ends_with(right.substr(right.find(']')));
}

}  // namespace
}  // namespace tree

Entry tree_problem() {
    const RowsProblem rules{.form = Form::function,
                            .read = tree::read,
                            .broken_rule = tree::broken_rule,
                            .solve = tree::solve,
                            .describe_size = tree::describe_size,
                            .list_cases = tree::list_cases,
                            .simplify = tree::simplify,
                            .mistakes = {{say::hint_orders_swapped, tree::swaps_orders},
                                         {say::hint_from_zero, tree::numbers_from_zero},
                                         {say::hint_sides_swapped, tree::swaps_sides},
                                         {say::hint_lowest_first, tree::puts_lowest_first},
                                         {say::hint_gives_x, tree::gives_x},
                                         {say::hint_numbered_late, tree::numbers_after_sorting},
                                         {say::hint_reversed_preorder, tree::reverses_preorder},
                                         {say::hint_postorder_wrong, tree::has_right_preorder},
                                         {say::hint_preorder_wrong, tree::has_right_postorder}},
                            .depth = tree::depth,
                            .scaling = {tree::max_nodes, 1, tree::scalable_shapes()}};
    Entry entry = entry_for("tree", {check::Site::programmers, "42892", "길 찾기 게임"}, rules);
    entry.facts.parameters = {{"nodeinfo", "int[][]"}};
    entry.level = 3;
    return entry;
}

}  // namespace puri::catalogue
