#include "io/table/decimal_points.hpp"

#include "io/number.hpp"
#include "text/display.hpp"
#include "text/phrases/input.hpp"

namespace puri::io {

void DecimalPoints::see(std::string_view cell, Place place, char separator) {
    if (proven_ || cell.empty()) return;
    const std::size_t point = cell.find('.');
    may_be_thousands_ = may_be_thousands_ || separator == ';' ||
                        (point == std::string_view::npos && is_digit(cell.back()) && looks_like_data(cell));
    if (point == std::string_view::npos || !parse_real(cell)) return;
    const std::size_t first = cell.find_first_of("0123456789");
    const bool like_a_group = first < point && point - first <= 3 && cell[first] != '0' && cell.size() == point + 4 &&
                              parse_digits(cell.substr(point + 1));
    proven_ = !like_a_group;
    if (!doubtful_) doubtful_ = Line{std::string(cell), place};
}

void DecimalPoints::require_clear(const Cursor& cursor) const {
    if (doubtful_ && !proven_ && may_be_thousands_)
        cursor.fail(doubtful_->place, say::ambiguous_point(in_quotes(doubtful_->text)));
}

}  // namespace puri::io
