// As much of an input or an answer as a person will read.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace puri::check {

struct ExcerptLine {
    Text text;                               ///< Printable, and no wider than was asked.
    bool is_gap = false;                     ///< It says how many lines are left out.
    std::optional<std::size_t> marked_byte;  ///< In the text, which is then the same in both languages.
};

struct ExcerptSize {
    std::size_t lines, columns;
};

/// The start and the end.
[[nodiscard]] std::vector<ExcerptLine> excerpt(std::string_view text, ExcerptSize size);

/// What is around the byte at `offset`, which is marked. It may be the end of the text.
[[nodiscard]] std::vector<ExcerptLine> excerpt_around(std::string_view text, std::size_t offset, ExcerptSize size);

/// From 1.
[[nodiscard]] std::size_t line_number_at(std::string_view text, std::size_t offset);

}  // namespace puri::check
