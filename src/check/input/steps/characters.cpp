#include <set>

#include "check/input/steps/outline.hpp"
#include "check/input/steps/steps.hpp"

namespace puri::check {
namespace {

// The first few of its own alphabet, and the lowest others that the input uses.
std::set<std::int64_t> lower_than(std::int64_t character, const std::set<std::int64_t>& used) {
    constexpr std::size_t max_others = 3;
    std::set<std::int64_t> lower;
    for (const std::int64_t other : used) {
        if (other < character && lower.size() < max_others) lower.insert(other);
    }
    for (const auto& [first, last] : {std::pair('0', '9'), std::pair('A', 'Z'), std::pair('a', 'z')}) {
        if (character > first && character <= last) lower.insert(first);
        if (character > first + 1 && character <= last) lower.insert(first + 1);
    }
    return lower;
}

}  // namespace

void lower_characters(Subject& subject) {
    std::set<std::int64_t> used;
    for (const std::size_t place : find_nodes(subject.tree(), Node::Kind::character))
        used.insert(subject.tree()[place].number);

    // First every place of a character at once, and then each alone.
    for (const std::int64_t character : used) {
        for (const std::int64_t lower : lower_than(character, used)) {
            ValueTree candidate = subject.tree();
            for (Node& node : candidate) {
                if (node.kind == Node::Kind::character && node.number == character) node.number = lower;
            }
            if (subject.improves(candidate)) break;
        }
    }
    for (std::size_t place = 0; place < subject.tree().size(); ++place) {
        if (subject.tree()[place].kind != Node::Kind::character) continue;
        for (const std::int64_t lower : lower_than(subject.tree()[place].number, used)) {
            ValueTree candidate = subject.tree();
            candidate[place].number = lower;
            if (subject.improves(candidate)) break;
        }
    }
}

}  // namespace puri::check
