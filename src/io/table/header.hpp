// A line taken as the names of columns, and what those say of the rows below.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/table/cursor.hpp"

namespace puri::io {

struct Header {
    Line line;
    char separator;
    std::vector<std::string> names;
};

[[nodiscard]] Header header_from(const Line& line);

/// What pandas and R call columns that were given no names: 0 1 2, or [,1] [,2] [,3].
[[nodiscard]] bool are_numbered(std::span<const std::string> names);

[[nodiscard]] bool names_an_index(std::string_view name);

/// A printed frame has no name over its labels, and lines the others up with the right edge of their columns.
[[nodiscard]] bool is_printed_frame(std::string_view header, std::string_view row);

/// pandas and R start each row with a label. The header has a cell for that column, or it does not.
enum class RowLabels : std::uint8_t { none, named, unnamed };

/// The cursor is at the header. A first column is no label if it leaves fewer than `least_cells`.
[[nodiscard]] RowLabels row_labels_under(const Header& header, Cursor& cursor, std::size_t least_cells);

/// The columns that a header offers for the axis 'x' or 'y'. A column named just that wins over looser matches
/// such as "X (m)", "pos_x", "posX", "xcoord" and "x좌표".
[[nodiscard]] std::vector<std::size_t> columns_for_axis(std::span<const std::string> names, char axis);

/// How well two cells that mention x and y go together as the names of columns.
enum class NamePair : std::uint8_t {
    alike,    ///< "X (m)" and "Y (m)"
    unlike,   ///< "X (east)" and "Y (north)", but also "x asc" and "y desc"
    sentence  ///< "then x" and "sorted by y"
};

[[nodiscard]] NamePair judge_names(const std::string& x_name, const std::string& y_name);

}  // namespace puri::io
