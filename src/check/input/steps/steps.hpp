// The general steps of the shrinker. They know nothing of any problem: each guesses at what the values mean, and the
// subject says whether the guess made a legal input, and whether that still fails.
#pragma once

#include <cstdint>

#include "check/input/value_tree.hpp"

namespace puri::check {

enum class Attempt : std::uint8_t {
    kept,     ///< It is simpler and fails in the same way, so it is now the subject.
    dropped,  ///< It is legal, but no better.
    illegal   ///< Or not simpler, and so not looked at.
};

/// The failing input in one notation. Its calls may throw to end the shrinking.
class Subject {
public:
    virtual ~Subject() = default;

    /// A kept attempt invalidates the reference.
    [[nodiscard]] virtual const ValueTree& tree() const = 0;
    virtual Attempt attempt(const ValueTree& candidate) = 0;

    bool improves(const ValueTree& candidate) { return attempt(candidate) == Attempt::kept; }
};

/// Keeps one test case of several, or drops some, having found their bounds by what is legal.
void cut_test_cases(Subject& subject);

/// Deletes runs of lines, tokens, columns or characters, and lowers the number that counts them.
void cut_runs(Subject& subject);

/// Moves, scales or ranks whole columns of numbers, such as coordinates.
void lower_together(Subject& subject);

/// Lowers each number, and each set of equal ones.
void lower_numbers(Subject& subject);

void lower_characters(Subject& subject);

// The rest cost too much for any but a small input, and leave a large one alone.

/// Deletes any run of lines, whatever their shapes.
void cut_any_lines(Subject& subject);

/// Removes a vertex of a graph, by merging it into a neighbour.
void merge_vertices(Subject& subject);

/// Lowers two numbers by the same amount, or moves an amount from one to the other.
void lower_pairs(Subject& subject);

/// Tries random shorter inputs near this one, since the shortest failure need not be a part of it.
void vary(Subject& subject);

}  // namespace puri::check
