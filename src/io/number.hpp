// Numbers as people and spreadsheets write them. The calls throw a Failure that gives the cause but no place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace puri::io {

/// A whole number of any size.
struct Whole {
    bool negative;
    std::string digits;  ///< With no leading 0, so empty for zero.
};

/// Reads 010, +7, −7, 10,000,000, 5.0 and 1.000e+00 exactly, never through a floating-point number.
/// Gives nothing if the text is no number at all, and throws if it is one that cannot be used.
[[nodiscard]] std::optional<Whole> parse_whole(std::string_view text, bool comma_may_be_decimal = false);

[[nodiscard]] std::int64_t parse_int64(std::string_view text, bool comma_may_be_decimal = false);

/// Whether it looks like a spreadsheet's 1.23457E+11, whose last digits are not written.
[[nodiscard]] bool may_be_rounded(std::string_view text);

/// Any number, "inf" and "nan" included. Every 64-bit integer and every double is held exactly.
[[nodiscard]] std::optional<long double> parse_real(std::string_view text, bool comma_may_be_decimal = false);

/// As parse_real(), and also NaN and infinity as C libraries print them, which GDAL reads: -1.#IND, 1.#INF, nan(ind).
[[nodiscard]] std::optional<long double> parse_nodata(std::string_view text);

/// TRUE or FALSE, in any case.
[[nodiscard]] std::optional<bool> parse_boolean(std::string_view text);

/// Whether a word is a value, or a try at one (3x, #N/A), and so cannot be part of a header.
[[nodiscard]] bool looks_like_data(std::string_view word);

}  // namespace puri::io
