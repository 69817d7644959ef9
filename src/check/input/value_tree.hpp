// An input as a tree of values, which is all that the shrinker's steps see. Lines of tokens, a function's arguments
// and a generator's random numbers each make a list of lines.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/input/choices.hpp"

namespace puri::check {

struct Node {
    enum class Kind : std::uint8_t { list, word, string, integer, character };

    Kind kind;
    std::uint8_t depth;
    std::uint32_t site = 0;   ///< Of a choice.
    std::int64_t number = 0;  ///< An integer's value, or a character's bytes.

    [[nodiscard]] bool is_leaf() const { return kind == Kind::integer || kind == Kind::character; }
    friend bool operator==(const Node&, const Node&) = default;
};

/// The nodes in preorder, so that a copy is cheap and nothing recurses. Words and strings hold characters.
using ValueTree = std::vector<Node>;

enum class Notation : std::uint8_t {
    tokens,
    digit_rows,  ///< As tokens, but a number alone on a line after the first is a row of characters.
    arguments    ///< Compact JSON, one value a line.
};

/// Writing gives the same text again, but always with a final line end.
[[nodiscard]] ValueTree parse_tree(std::string_view text, Notation notation);
[[nodiscard]] std::string write_tree(const ValueTree& tree, Notation notation);

/// Lays choices out as their generator would print them: a line for each turn of a loop, or each row of a grid.
[[nodiscard]] ValueTree tree_of_choices(std::span<const Choice> choices);
[[nodiscard]] std::vector<Choice> choices_in(const ValueTree& tree);

}  // namespace puri::check
