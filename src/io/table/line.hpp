// A look at a line before it is read. Unlike a Table, these calls refuse nothing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/table/cursor.hpp"

namespace puri::io {

/// The line at the cursor, and those after it that a quoted cell runs on to.
[[nodiscard]] std::string_view peek_record(Cursor& cursor);

/// The first line that is not blank after the one that ends so far ahead.
[[nodiscard]] std::string_view peek_line_after(Cursor& cursor, std::size_t ahead);

/// What splits this line into cells: ';', '\t', ',' or, for any run of spaces, ' '.
[[nodiscard]] char separator_of(std::string_view line);

[[nodiscard]] std::vector<std::string> cells_of(std::string_view line, char separator);
[[nodiscard]] std::vector<std::string> cells_of(std::string_view line);

/// A line's parts between spaces and separators of any kind.
[[nodiscard]] std::vector<std::string> words_of(std::string_view line);

/// Whether the line has nothing but spaces, separators and empty quotes.
[[nodiscard]] bool is_blank(std::string_view line);

/// Whether a blank line among rows with this separator is a row of empty cells, and not just empty space.
[[nodiscard]] bool has_empty_cells(std::string_view blank_line, char separator);

/// A remark ("# …" or "// …") or a Markdown fence. "#N/A" is neither.
[[nodiscard]] bool is_remark(std::string_view line);

/// What NumPy and pandas print in place of the middle of a large array.
[[nodiscard]] bool is_ellipsis(std::string_view word);

}  // namespace puri::io
