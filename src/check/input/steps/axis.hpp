// An axis is a guess at one dimension of an input: n, the line of n numbers below it, and the n rows after that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "check/input/steps/outline.hpp"

namespace puri::check {

struct Axis {
    std::optional<std::size_t> counter;  ///< The number that says how long it is.
    std::vector<Sequence> sequences;     ///< Their items go together, counted from the end.

    [[nodiscard]] std::size_t size() const { return sequences.front().size(); }
    friend bool operator==(const Axis&, const Axis&) = default;
};

/// Those with a counter first. Of a large input, only the likeliest.
[[nodiscard]] std::vector<Axis> find_axes(const ValueTree& tree);

/// What to do about other numbers that were no greater than the counter, and may have been bound by it.
enum class Repair : std::uint8_t {
    none,
    clamp_later_lines,
    clamp_all,
    follow_positions,  ///< They are positions along the axis.
    close_gaps         ///< They are labels, such as those of a permutation.
};

/// The tree without the items from `begin` up to `end` of the axis.
[[nodiscard]] ValueTree cut(const ValueTree& tree, const Axis& axis, std::size_t begin, std::size_t end,
                            Repair repair = Repair::none);

}  // namespace puri::check
