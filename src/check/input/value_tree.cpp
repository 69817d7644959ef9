#include "check/input/value_tree.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <unordered_map>

#include "check/input/arguments.hpp"
#include "text/display.hpp"
#include "text/json.hpp"

namespace puri::check {
namespace {

using Kind = Node::Kind;

// Only if writing it gives the same token: 007 is a word.
std::optional<std::int64_t> integer_in(std::string_view token) {
    std::int64_t value = 0;
    std::from_chars(token.data(), token.data() + token.size(), value);
    // The steps add and negate numbers, which the greatest would not survive.
    const bool has_room = value != std::numeric_limits<std::int64_t>::min();
    return has_room && std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

void add_characters(ValueTree& tree, Kind kind, std::uint8_t depth, std::string_view text) {
    tree.push_back({kind, depth});
    for (const std::string_view character : characters_of(text)) {
        std::int64_t bytes = 0;
        for (const char byte : character) bytes = (bytes * 256) + static_cast<unsigned char>(byte);
        tree.push_back({Kind::character, static_cast<std::uint8_t>(depth + 1), 0, bytes});
    }
}

void add_token(ValueTree& tree, std::uint8_t depth, std::string_view token) {
    if (const std::optional<std::int64_t> value = integer_in(token)) {
        tree.push_back({Kind::integer, depth, 0, *value});
    } else {
        add_characters(tree, Kind::word, depth, token);
    }
}

void add_line(ValueTree& tree, std::string_view line, bool digits_are_characters) {
    tree.push_back({Kind::list, 1});
    if (line.empty()) return;
    if (digits_are_characters && line.find(' ') == std::string_view::npos) {
        add_characters(tree, Kind::word, 2, line);
        return;
    }
    // Two spaces hold an empty word between them, so that no space is lost.
    for (std::size_t begin = 0, end = 0; end != line.size(); begin = end + 1) {
        end = std::min(line.find(' ', begin), line.size());
        add_token(tree, 2, line.substr(begin, end - begin));
    }
}

void add_argument(ValueTree& tree, std::string_view line) {
    tree.push_back({Kind::list, 1});
    std::uint8_t depth = 2;
    for (std::string_view token; !(token = next_json_token(line)).empty();) {
        if (token == "[") {
            tree.push_back({Kind::list, depth++});
        } else if (token == "]") {
            --depth;
        } else if (token.starts_with('"')) {
            add_characters(tree, Kind::string, depth, parse_json_string(token).value_or(""));
        } else if (token != ",") {
            add_token(tree, depth, token);
        }
    }
}

// Reads the characters that follow `at`, and leaves it on the last.
std::string take_characters(const ValueTree& tree, std::size_t& at) {
    std::string text;
    for (; at + 1 < tree.size() && tree[at + 1].kind == Kind::character; ++at) {
        const std::size_t end = text.size();
        for (std::int64_t bytes = tree[at + 1].number; bytes != 0 || text.size() == end; bytes /= 256)
            text.insert(end, 1, static_cast<char>(bytes % 256));
    }
    return text;
}

// The widest that a run of choices from one site can be folded by a number chosen shortly before it.
std::size_t row_length(std::span<const Choice> before, std::size_t length) {
    constexpr std::size_t numbers_looked_at = 4;
    for (std::size_t back = 1; back <= std::min(before.size(), numbers_looked_at); ++back) {
        const std::int64_t value = before[before.size() - back].value;
        if (value > 1 && length % static_cast<std::size_t>(value) == 0) return static_cast<std::size_t>(value);
    }
    return length;
}

}  // namespace

ValueTree parse_tree(std::string_view text, Notation notation) {
    ValueTree tree{{Kind::list, 0}};
    const std::vector<std::string_view> lines = lines_of(text);
    for (const std::string_view& line : lines) {
        if (notation == Notation::arguments) {
            add_argument(tree, line);
        } else {
            add_line(tree, line, notation == Notation::digit_rows && (&line != lines.data() || lines.size() == 1));
        }
    }
    return tree;
}

std::string write_tree(const ValueTree& tree, Notation notation) {
    std::string text;
    std::size_t open_lists = 0;  // the line itself, and those within it
    const auto close_lists_from = [&](std::size_t depth) {
        for (; open_lists >= depth; --open_lists) text += open_lists == 1 ? '\n' : ']';
    };
    for (std::size_t at = 1; at < tree.size(); ++at) {
        const Node& node = tree[at];
        close_lists_from(node.depth);
        if (node.depth > 1 && tree[at - 1].depth >= node.depth) text += notation == Notation::arguments ? ',' : ' ';
        if (node.kind == Kind::list) {
            if (++open_lists > 1) text += '[';
        } else if (node.kind == Kind::integer) {
            text += std::to_string(node.number);
        } else {
            const std::string characters = take_characters(tree, at);
            text += node.kind == Kind::string ? json_string(characters) : characters;
        }
    }
    close_lists_from(1);
    return text;
}

ValueTree tree_of_choices(std::span<const Choice> choices) {
    std::unordered_map<std::uint32_t, std::size_t> first;
    std::unordered_map<std::uint32_t, std::size_t> last;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        first.emplace(choices[i].site, i);
        last[choices[i].site] = i;
    }
    ValueTree tree{{Kind::list, 0}};
    for (std::size_t begin = 0, end = 0; begin < choices.size(); begin = end) {
        // A line ends where its first site comes round again, or at a site that is not in the same loop.
        const std::uint32_t leader = choices[begin].site;
        while (end < choices.size() && choices[end].site == leader) ++end;
        const std::size_t run_end = end;
        while (end < choices.size() && choices[end].site != leader && first[choices[end].site] < last[leader]) ++end;

        const std::size_t row = end == run_end ? row_length(choices.first(begin), end - begin) : end - begin;
        for (std::size_t i = begin; i < end; ++i) {
            if ((i - begin) % row == 0) tree.push_back({Kind::list, 1});
            tree.push_back({Kind::integer, 2, choices[i].site, choices[i].value});
        }
    }
    return tree;
}

std::vector<Choice> choices_in(const ValueTree& tree) {
    std::vector<Choice> choices;
    for (const Node& node : tree) {
        if (node.kind == Kind::integer) choices.push_back({node.site, node.number});
    }
    return choices;
}

}  // namespace puri::check
