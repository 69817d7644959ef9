// From a source file as it was saved to the UTF-8 that every compiler gets.
#pragma once

#include <cstddef>
#include <string>

#include "check/problem/named_text.hpp"

namespace puri::check {

inline constexpr std::size_t max_source_bytes = std::size_t{1} << 20U;

/// A file that is not UTF-8 is in an encoding that puri does not guess at, so only its ASCII can be trusted.
struct SourceText {
    /// Valid UTF-8 with no byte-order mark. A comment that cannot be trusted is emptied, and every line stays in place.
    std::string text;
    bool has_lost_comments = false;
    /// The first line with something that cannot be trusted outside a comment, or 0.
    int unreadable_line = 0;

    /// Throws a Failure if there is such a line, since what the code does may depend on it.
    void require_readable(const std::string& file) const;
};

/// Throws a Failure if it is too large for a source, or not text.
[[nodiscard]] SourceText read_source(const NamedText& file);

}  // namespace puri::check
