// The steps that lower numbers. Lower means nearer to zero.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <set>

#include "check/input/steps/outline.hpp"
#include "check/input/steps/steps.hpp"

namespace puri::check {
namespace {

using Places = std::vector<std::size_t>;

std::int64_t sign_of(std::int64_t value) {
    return value < 0 ? -1 : 1;
}

// Looks for the least magnitude below `now` that works. A number that cannot be lowered costs only a few tries.
void descend(std::int64_t now, const std::function<bool(std::int64_t)>& works) {
    constexpr std::int64_t tried_one_by_one = 4;
    for (std::int64_t least = 0; least < std::min(now, tried_one_by_one); ++least) {
        if (works(least)) return;
    }
    std::int64_t fewer_digits = 0;
    while (fewer_digits < now / 10) fewer_digits = (10 * fewer_digits) + 9;
    const auto hopeful = {fewer_digits, now / 2, now - 1, now - 2};
    const auto* found = std::ranges::find_if(
        hopeful, [&](std::int64_t value) { return value >= tried_one_by_one && value < now && works(value); });
    if (found == hopeful.end()) return;
    for (std::int64_t failed = tried_one_by_one - 1, worked = *found; worked - failed > 1;) {
        // Far apart, halve the number of digits instead of the distance.
        const auto by_digits = static_cast<std::int64_t>(std::sqrt(failed) * std::sqrt(worked));
        const std::int64_t middle = worked / 4 > failed ? by_digits : std::midpoint(failed, worked);
        (works(middle) ? worked : failed) = middle;
    }
}

template <class Change>
ValueTree changed(ValueTree tree, const Places& places, Change change) {
    for (const std::size_t place : places) tree[place].number = change(tree[place].number);
    return tree;
}

// Sets numbers that are equal to a lower value. If that is illegal, they may be the bound of others.
void lower_equal(Subject& subject, const Places& places) {
    const ValueTree base = subject.tree();
    const std::int64_t old = base[places.front()].number;
    const auto set_to = [&](std::int64_t value) {
        ValueTree candidate = changed(base, places, [=](std::int64_t) { return value; });
        const Attempt result = subject.attempt(candidate);
        if (result != Attempt::illegal || value < 1) return result == Attempt::kept;
        for (Node& node : std::span(candidate).subspan(places.front())) {
            if (node.kind == Node::Kind::integer && node.number <= old) node.number = std::min(node.number, value);
        }
        return subject.improves(candidate);
    };
    const std::int64_t sign = old < 0 && !set_to(-old) ? -1 : 1;
    descend(std::abs(old), [&](std::int64_t magnitude) { return set_to(sign * magnitude); });
}

// Sets of numbers that may mean the same kind of thing.
std::set<Places> find_columns(const ValueTree& tree) {
    constexpr std::size_t max_record_width = 8;
    constexpr std::size_t max_single_lines = 10;
    const Outline outline(tree);
    std::map<std::array<std::size_t, 4>, Places> columns;
    enum : std::uint8_t { everything, later_lines, by_parity, later_by_parity, by_position, by_list, by_site };
    for (std::size_t index = 0; const Sequence& list : outline.lists()) {
        ++index;
        for (std::size_t item = 0; item < list.size(); ++item) {
            const std::size_t place = list.bounds[item];
            if (tree[place].kind != Node::Kind::integer) continue;
            const bool is_later = place >= outline.lines().bounds[1];
            columns[{everything}].push_back(place);
            columns[{by_parity, item % 2}].push_back(place);
            columns[{by_site, tree[place].site}].push_back(place);
            if (index <= max_single_lines) columns[{by_list, index}].push_back(place);
            if (!is_later) continue;
            columns[{later_lines, list.size() > 1 ? 1U : 0U}].push_back(place);
            if (list.size() > 1) columns[{later_by_parity, item % 2}].push_back(place);
            if (list.size() <= max_record_width) columns[{by_position, list.size(), item}].push_back(place);
        }
    }
    std::set<Places> distinct;
    for (auto& [key, places] : columns) {
        if (places.size() > 1) distinct.insert(std::move(places));
    }
    return distinct;
}

std::vector<std::int64_t> distinct_values(const ValueTree& tree, const Places& places) {
    std::set<std::int64_t> values;
    for (const std::size_t place : places) values.insert(tree[place].number);
    return {values.begin(), values.end()};
}

// Returns true as soon as one way is kept.
bool lower_column(Subject& subject, const Places& places) {
    const ValueTree base = subject.tree();
    const std::vector<std::int64_t> values = distinct_values(base, places);
    const auto works = [&](auto change) { return subject.improves(changed(base, places, change)); };
    const std::int64_t greatest = std::max(-values.front(), values.back());
    if (greatest <= 1) return false;

    for (const std::int64_t least : {0, 1}) {
        const auto rank = [&](std::int64_t value) {
            return least + (std::ranges::lower_bound(values, value) - values.begin());
        };
        if (works([=](std::int64_t) { return least; }) || works(rank)) return true;
    }
    if (greatest <= std::numeric_limits<std::int64_t>::max() / 4) {
        for (const std::int64_t origin :
             {values.front(), values.front() - 1, values[values.size() / 2], values.back()}) {
            if (origin != 0 && works([=](std::int64_t value) { return value - origin; })) return true;
        }
    }
    std::int64_t common = 0;
    for (const std::int64_t value : values) common = std::gcd(common, value);
    for (const std::int64_t divisor : {common, greatest / 9, greatest / 99, std::int64_t{10}, std::int64_t{2}}) {
        if (divisor < 2) continue;
        const auto rounded_out = [=](std::int64_t value) {
            return (value / divisor) + (value % divisor != 0 ? sign_of(value) : 0);
        };
        if (works([=](std::int64_t value) { return value / divisor; }) || works(rounded_out)) return true;
    }
    return works([](std::int64_t value) { return std::abs(value); });
}

// A kept attempt may change the shape of the tree, as when a generator's loop gets shorter.
bool holds_integers_at(const ValueTree& tree, const Places& places) {
    return std::ranges::all_of(
        places, [&](std::size_t place) { return place < tree.size() && tree[place].kind == Node::Kind::integer; });
}

// Lowers the first number, while the second goes the same way, or takes up what the first loses.
void lower_pair(Subject& subject, std::size_t first, std::size_t second, bool keeps_sum) {
    const ValueTree base = subject.tree();
    const std::int64_t old = base[first].number;
    if (std::abs(base[second].number) > std::numeric_limits<std::int64_t>::max() - std::abs(old)) return;
    descend(std::abs(old), [&](std::int64_t magnitude) {
        ValueTree candidate = base;
        candidate[first].number = sign_of(old) * magnitude;
        const std::int64_t loss = old - candidate[first].number;
        candidate[second].number += keeps_sum ? loss : -loss;
        return subject.improves(candidate);
    });
}

}  // namespace

void lower_together(Subject& subject) {
    // A generator lifts small numbers back into their range, so a large one beside them could creep down for ever.
    constexpr int max_rounds = 12;
    for (const Places& places : find_columns(subject.tree())) {
        for (int round = 0; round < max_rounds; ++round) {
            if (!holds_integers_at(subject.tree(), places) || !lower_column(subject, places)) break;
        }
    }
}

void lower_numbers(Subject& subject) {
    for (std::size_t place = 0; place < subject.tree().size(); ++place) {
        const Node node = subject.tree()[place];
        if (node.kind != Node::Kind::integer || node.number == 0) continue;
        Places equal = find_nodes(subject.tree(), Node::Kind::integer, place);
        std::erase_if(equal, [&](std::size_t other) { return subject.tree()[other].number != node.number; });
        if (equal.size() > 1) lower_equal(subject, equal);
        if (holds_integers_at(subject.tree(), {place})) lower_equal(subject, {place});
    }
}

void lower_pairs(Subject& subject) {
    constexpr std::size_t max_numbers = 40;
    constexpr std::size_t max_distance = 3;
    const Places places = find_nodes(subject.tree(), Node::Kind::integer);
    if (places.size() > max_numbers) return;
    for (std::size_t i = 0; i < places.size(); ++i) {
        for (std::size_t j = i + 1; j < places.size(); ++j) {
            if (j > i + max_distance && j + 1 < places.size()) continue;
            for (const bool keeps_sum : {true, false}) {
                if (!holds_integers_at(subject.tree(), {places[i], places[j]})) return;
                if (std::abs(subject.tree()[places[i]].number) > 1)
                    lower_pair(subject, places[i], places[j], keeps_sum);
            }
        }
    }
}

}  // namespace puri::check
