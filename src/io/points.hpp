#pragma once

#include <cstdint>
#include <puri/tree.hpp>
#include <span>
#include <vector>

#include "io/source.hpp"
#include "text/phrases/input.hpp"

namespace puri::io {

/// Reads rows of x and y, after an optional count. A header that names x and y picks the columns.
[[nodiscard]] std::vector<Point> read_points(Source& source);

/// Reads one row or one column of values. A row may have its count on the line above.
[[nodiscard]] std::vector<std::int64_t> read_values(Source& source);

/// Returns solve(), and words the DuplicateX that it may throw for the user, who counts nodes from 1.
template <class Solve>
auto naming_duplicates(const Source& source, std::span<const Point> points, Solve solve) {
    try {
        return solve();
    } catch (const DuplicateX& error) {
        source.fail(say::same_x(error.first() + 1, error.second() + 1, points[error.first()].x));
    }
}

}  // namespace puri::io
