#include <puri/tree.hpp>

#include "cli/command.hpp"
#include "io/points.hpp"
#include "text/phrases/command_line.hpp"

namespace puri::cli {
namespace {

// Users count nodes from 1, and no_node wraps around to their 0.
std::uint32_t number_of(std::uint32_t node) {
    return node + 1;
}

void print_list(io::Output& out, std::span<const std::uint32_t> nodes) {
    (out << '[').join(nodes, ',', [](std::uint32_t node) { return number_of(node); });
    out << ']';
}

void print_answer(io::Output& out, const Traversals& orders) {
    print_list(out << '[', orders.preorder);
    print_list(out << ',', orders.postorder);
    out << "]\n";
}

void print_json(io::Output& out, const Tree& tree) {
    out << R"({"root":)" << number_of(tree.root);
    print_list(out << R"(,"parent":)", tree.parent);
    print_list(out << R"(,"left":)", tree.left);
    print_list(out << R"(,"right":)", tree.right);
    print_list(out << R"(,"preorder":)", tree.preorder);
    print_list(out << R"(,"inorder":)", tree.inorder);
    print_list(out << R"(,"postorder":)", tree.postorder);
    print_list(out << R"(,"levelorder":)", tree.levelorder);
    out << R"(,"height":)" << tree.height << "}\n";
}

// An edge leaves from its parent's lower left or right, which tells the side of an only child.
void print_dot(io::Output& out, const Tree& tree) {
    out << "digraph tree {\n  ordering=out;\n  node [shape=circle];\n";
    for (const std::uint32_t node : tree.preorder) {
        out << "  " << number_of(node) << ";\n";
        for (const auto& [child, port] : {std::pair{tree.left[node], "sw"}, std::pair{tree.right[node], "se"}}) {
            if (child == no_node) continue;
            out << "  " << number_of(node) << " -> " << number_of(child) << " [tailport=" << port << "];\n";
        }
    }
    out << "}\n";
}

Status run_tree(Arguments& arguments, Console& console) {
    arguments.allow_one_of({"json", "dot"});
    const TreeOptions options{.root = arguments.has("min") ? Root::lowest : Root::highest};
    const auto print = [&](auto traversals, auto whole_tree) {
        if (arguments.has("json")) {
            print_json(console.out, whole_tree());
        } else if (arguments.has("dot")) {
            print_dot(console.out, whole_tree());
        } else {
            print_answer(console.out, traversals());
        }
    };

    io::Source source = console.open(arguments.single_input());
    if (arguments.has("values")) {
        const std::vector<std::int64_t> values = io::read_values(source);
        print([&] { return traverse_values(values, options); },
              [&] { return build_tree_from_values(values, options); });
    } else {
        const std::vector<Point> points = io::read_points(source);
        io::naming_duplicates(source, points, [&] {
            print([&] { return traverse(points, options); }, [&] { return build_tree(points, options); });
        });
    }
    return Status::done;
}

}  // namespace

Command tree_command() {
    return {.name = "tree",
            .operands = "[INPUT]",
            .summary = say::tree_summary,
            .details = say::tree_details,
            .options = {{"json", "", say::tree_json_option},
                        {"dot", "", say::tree_dot_option},
                        {"min", "", say::tree_min_option},
                        {"values", "", say::tree_values_option}},
            .examples = {"puri tree '[[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]]'",
                         "echo 9 3 7 1 8 | puri tree --values --min --json"},
            .run = run_tree};
}

}  // namespace puri::cli
