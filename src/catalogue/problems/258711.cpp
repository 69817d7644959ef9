#include <algorithm>
#include <map>

#include "catalogue/rules/description.hpp"

namespace puri::catalogue::p258711 {
namespace {

struct Node {
    Numbers next;
    int incoming = 0;
};
using Graph = std::map<int, Node>;

Graph graph_of(const Grid& edges) {
    Graph graph;
    for (const Numbers& edge : edges) {
        graph[edge[0]].next.push_back(edge[1]);
        ++graph[edge[1]].incoming;
    }
    return graph;
}

// Gives 0 if there is none.
int added_node(const Graph& graph) {
    for (const auto& [name, node] : graph) {
        if (node.incoming == 0 && len(node.next) >= 2) return name;
    }
    return 0;
}

Numbers solve(const Grid& edges) {
    const Graph graph = graph_of(edges);
    const int added = added_node(graph);
    int bars = 0;
    int eights = 0;
    for (const auto& [name, node] : graph) {
        if (node.next.empty()) ++bars;
        if (name != added && len(node.next) == 2) ++eights;
    }
    return {added, len(graph.at(added).next) - bars - eights, bars, eights};
}

Numbers counts_unused_numbers(const Grid& edges) {
    const Graph graph = graph_of(edges);
    const int unused = graph.rbegin()->first - len(graph);
    Numbers answer = solve(edges);
    answer[1] -= unused;
    answer[2] += unused;
    return answer;
}

// The number of edges in the loop that leaves `centre` for `at`, or 0 if it forks or ends before it is back.
int loop_length(const Graph& graph, int centre, int at) {
    int length = 1;
    for (; len(graph.at(at).next) == 1; ++length) at = graph.at(at).next[0];
    return at == centre ? length : 0;
}

bool has_fitting_degrees(const Node& node) {
    return std::max(len(node.next), node.incoming) <= 1 || (len(node.next) == 2 && node.incoming == 2);
}

bool is_as_described(const Grid& edges) {
    Graph graph = graph_of(edges);
    const int added = added_node(graph);
    if (added == 0) return false;
    DisjointSets parts(graph.rbegin()->first + 1);
    const Numbers entries = graph[added].next;
    graph.erase(added);
    for (const int entry : entries) --graph[entry].incoming;
    for (const auto& [name, node] : graph) {
        if (!has_fitting_degrees(node)) return false;
        for (const int next : node.next) parts.unite(name, next);
    }
    for (const int entry : entries) {
        if (!parts.unite(entry, added)) return false;
    }
    for (const auto& [name, node] : graph) {
        if (parts.root(name) != parts.root(added)) return false;
        if (len(node.next) < 2) continue;
        const int length = loop_length(graph, name, node.next[0]);
        if (length < 2 || length != loop_length(graph, name, node.next[1])) return false;
    }
    return true;
}

// Node 0 is the added one. Gives the number of nodes so far.
int add_part(Chooser& choose, Grid& edges, int first, int size) {
    enum : std::uint8_t { doughnut, bar, eight };
    const int kind = choose.number(0, 2);
    const int count = kind == eight ? (2 * size) + 1 : size;
    for (int i = 1; i < count; ++i) {
        const bool starts_second_loop = kind == eight && i == size + 1;
        edges.push_back({starts_second_loop ? first : first + i - 1, first + i});
    }
    if (kind != bar) edges.push_back({first + count - 1, first});
    if (kind == eight) edges.push_back({first + size, first});
    edges.push_back({0, first + choose.number(0, count - 1)});
    return first + count;
}

List graphs(Chooser& choose, const Numbers& sizes, int unused) {
    Grid edges;
    int count = 1;
    for (const int size : sizes) count = add_part(choose, edges, count, size);
    const Numbers names = choose.distinct(count, 1, count + unused);
    for (Numbers& edge : edges) edge = {names[edge[0]], names[edge[1]]};
    choose.shuffle(edges);
    return {edges};
}

List many_small_graphs(Chooser& choose) {
    return graphs(choose, choose.numbers(choose.size(2, 20'000), 1, 3), 0);
}

List two_long_graphs(Chooser& choose) {
    return graphs(choose, {choose.size(1, 40'000), choose.size(1, 40'000)}, 0);
}

List with_unused_numbers(Chooser& choose) {
    const Numbers sizes = choose.numbers(choose.size(2, 10), 1, 3);
    return graphs(choose, sizes, choose.size(1, 999'900));
}

}  // namespace

Description describe() {
    const Rule node = amount(1, 1'000'000);
    return {
        .number = 258711,
        .title = "도넛과 막대 그래프",
        .level = 2,
        .task = {"One added node has an edge into each of several directed cycles (doughnuts), paths (bars) and "
                 "figures of eight. Give that node and the number of graphs of each kind.",
                 "추가된 정점 하나에서 도넛, 막대, 8자 모양 그래프마다 간선이 하나씩 나갑니다. 그 정점의 번호와 모양별 "
                 "그래프의 수를 구합니다."},
        .method = {"The added node has no edge in and at least two out. Each bar has one node with no edge out, and "
                   "each eight has one with two. The other graphs are doughnuts.",
                   "추가된 정점은 들어오는 간선이 없고 나가는 간선이 둘 이상입니다. 나가는 간선이 없는 정점은 "
                   "막대마다, 둘인 정점은 8자마다 하나씩 있고, 나머지 그래프는 도넛입니다."},
        .parameters = {{"edges", list(1, 1'000'000, row({node, node}))}},
        .promises = {{{"The edges make two or more doughnuts, bars or eights with equal loops, and one more node with "
                       "one edge into each.",
                       "간선들은 도넛, 막대, 두 고리의 크기가 같은 8자 그래프 둘 이상과, 각 그래프로 간선을 하나씩 "
                       "보내는 정점 하나를 이룹니다."},
                      is_as_described}},
        .reference = solve,
        .examples = {{"[[2, 3], [4, 3], [1, 1], [2, 1]]", "[2, 1, 1, 0]"},
                     {"[[4, 11], [1, 12], [8, 3], [12, 7], [4, 2], [7, 11], [4, 8], [9, 6], [10, 11], [6, 10], [3, 5], "
                      "[11, 1], [5, 3], [11, 9], [3, 8]]",
                      "[4, 0, 1, 2]"}},
        .generator = many_small_graphs,
        .shapes = {{{"two long graphs", "긴 그래프 두 개"}, two_long_graphs},
                   {{"numbers that no node has", "쓰이지 않는 번호가 있는 그래프"}, with_unused_numbers}},
        .mistakes = {{{"The nodes' numbers can have gaps, and a number that is not used is not a bar.",
                       "정점 번호는 연속이 아닐 수 있고, 쓰이지 않은 번호는 막대 그래프가 아닙니다."},
                      counts_unused_numbers},
                     {{"A graph can be too long to follow by recursion.",
                       "그래프가 길면 재귀로 따라가다 스택이 넘칠 수 있습니다."}}},
        .small_growth = 5,
        // Many accepted solutions fill arrays of a million items for every input.
        .effort = 0.05,
    };
}

}  // namespace puri::catalogue::p258711
