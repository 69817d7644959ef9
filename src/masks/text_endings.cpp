#include "masks/text_endings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "text/words.hpp"

namespace puri::masks {
namespace {

// Calls visit(word, column) for each word. Returns whether the input ends with a word's last byte.
template <class IsSeparator, class Visit>
bool visit_words(io::Source& source, IsSeparator is_separator, Visit visit) {
    std::string word;
    std::size_t column = 0;
    for (std::string_view bytes; !(bytes = source.peek(1)).empty(); source.skip(bytes.size())) {
        for (const char byte : bytes) {
            if (!is_line_end(byte) && !is_separator(byte)) {
                word += byte;
                continue;
            }
            if (!word.empty()) visit(word, column++);
            word.clear();
            if (is_line_end(byte)) column = 0;
        }
    }
    if (!word.empty()) visit(word, column);
    return !word.empty();
}

std::optional<double> number_in(std::string_view word) {
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} ? std::optional(number) : std::nullopt;
}

// Judges a value that runs up to the end of the file by how the values before it are written.
class LastValue {
public:
    void add(std::string_view value) {
        if (count_++ > 0) {
            others_are_alike_ = others_are_alike_ && (count_ == 2 || decimals_ == decimals_of_others_);
            decimals_of_others_ = decimals_;
        }
        decimals_ = value.size() - std::min(value.find('.'), value.size());
        last_byte_ = value.back();
    }

    [[nodiscard]] std::uint64_t count() const { return count_; }

    [[nodiscard]] Ending ending() const {
        const bool wants_digits = std::string_view("+-eE").find(last_byte_) != std::string_view::npos;
        const bool has_fixed_decimals = others_are_alike_ && decimals_of_others_ > 0;
        if (wants_digits || (has_fixed_decimals && decimals_ < decimals_of_others_)) return Ending::cut_off;
        return has_fixed_decimals ? Ending::whole : Ending::in_doubt;
    }

private:
    std::uint64_t count_ = 0;
    std::size_t decimals_ = 0, decimals_of_others_ = 0;  // with the point, and any exponent
    bool others_are_alike_ = true;
    char last_byte_ = 0;
};

// Compares each row of points with the first. A grid that is stored by columns has those as its rows.
class RowsOfPoints {
public:
    using Point = std::array<double, 2>;

    void add(const Point& point) {
        if (!are_alike_) return;
        if (first_row_.size() == 1 && rows_ == 1) along_ = point[1] == first_row_[0][1] ? 0 : 1;
        if (rows_ == 0 || point.at(1 - along_) != previous_.at(1 - along_)) {
            are_alike_ = in_row_ == first_row_.size();
            in_row_ = 0;
            ++rows_;
        }
        if (rows_ == 1) first_row_.push_back(point);
        are_alike_ = are_alike_ && (rows_ == 1 || is_in_step(point));
        previous_ = point;
        ++in_row_;
    }

    [[nodiscard]] bool only_the_last_stops_short() const { return are_alike_ && in_row_ < first_row_.size(); }

private:
    [[nodiscard]] bool is_in_step(const Point& point) const {
        if (first_row_.size() < 2 || in_row_ >= first_row_.size()) return false;
        const double step = first_row_[1].at(along_) - first_row_[0].at(along_);
        return std::abs(point.at(along_) - first_row_[in_row_].at(along_)) < std::abs(step) / 10;
    }

    std::vector<Point> first_row_;
    Point previous_{};
    std::size_t along_ = 0;  // the coordinate that changes within a row
    std::size_t rows_ = 0, in_row_ = 0;
    bool are_alike_ = true;
};

}  // namespace

Ending ending_of_xyz_grid(io::Source& source) {
    RowsOfPoints rows;
    LastValue last;
    std::array<std::optional<double>, 2> place;
    std::size_t columns = 0;
    const auto is_separator = [](char byte) { return byte == ' ' || byte == '\t' || byte == ',' || byte == ';'; };
    const bool ends_in_word = visit_words(source, is_separator, [&](std::string_view word, std::size_t column) {
        columns = column + 1;
        if (column < place.size()) place.at(column) = number_in(word);
        const auto [x, y] = place;
        if (column != 2 || !x || !y) return;
        rows.add({*x, *y});
        last.add(word);
    });
    if (columns < 3 || rows.only_the_last_stops_short()) return Ending::cut_off;
    return ends_in_word && columns == 3 ? last.ending() : Ending::whole;
}

Ending ending_of_ascii_grid(io::Source& source, std::uint64_t pixels) {
    LastValue last;
    bool is_in_header = true;
    const auto is_separator = [](char byte) { return byte == ' ' || byte == '\t'; };
    const bool ends_in_word = visit_words(source, is_separator, [&](std::string_view word, std::size_t column) {
        if (is_in_header && column == 0)
            is_in_header = is_letter(word.front()) && !number_in(word) && lowercase(word) != "null";
        if (!is_in_header) last.add(word);
    });
    if (last.count() < pixels) return Ending::cut_off;
    return ends_in_word && last.count() == pixels ? last.ending() : Ending::whole;
}

}  // namespace puri::masks
