#include "masks/text_rasters.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "io/number.hpp"
#include "io/table/line.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

using Position = std::array<long double, 2>;

std::optional<Position> position_in(std::string_view line) {
    const std::vector<std::string> words = io::words_of(line.substr(0, line.find('\r')));
    if (words.size() != 3 || !io::parse_real(words[2])) return std::nullopt;
    const std::optional<long double> x = io::parse_real(words[0]);
    const std::optional<long double> y = io::parse_real(words[1]);
    return x && y ? std::optional(Position{*x, *y}) : std::nullopt;
}

}  // namespace

bool starts_with_a_label(std::string_view start) {
    const auto count = [&](auto is_kind) { return std::ranges::count_if(start, is_kind); };
    return start.find_first_of("=<") != std::string_view::npos && start.find("[[") == std::string_view::npos &&
           count(is_letter) > count(is_digit);
}

bool starts_as_xyz_grid(std::string_view start) {
    std::array<Position, 4> positions{};
    if (std::string_view rest = start; !position_in(take_word(rest, '\n'))) {
        if (io::words_of(start.substr(0, start.size() - rest.size() - (rest.empty() ? 0 : 1))).size() != 3)
            return false;
        start = rest;  // that was a header
    }
    for (Position& position : positions) {
        const std::optional<Position> found = position_in(take_word(start, '\n'));
        if (!found) return false;
        position = *found;
    }
    const auto advances_along = [&](std::size_t axis) {
        const long double step = positions[1].at(axis) - positions[0].at(axis);
        const auto is_out_of_step = [&](const Position& first, const Position& second) {
            return first.at(1 - axis) != second.at(1 - axis) ||
                   !(std::abs(second.at(axis) - first.at(axis) - step) < std::abs(step) / 100);
        };
        return std::ranges::adjacent_find(positions, is_out_of_step) == positions.end();
    };
    return advances_along(0) || advances_along(1);
}

}  // namespace puri::masks
