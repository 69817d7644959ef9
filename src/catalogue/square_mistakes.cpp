// Each mistake is the teaching method with one thing changed, so that its answers can be held against the solution's.
#include "catalogue/square_mistakes.hpp"

#include <algorithm>
#include <numeric>

#include "text/phrases/check_problems.hpp"

namespace puri::catalogue::square {
namespace {

using Combine = int (*)(int up, int left, int diagonal);

int least_of_three(int up, int left, int diagonal) {
    return std::min({up, left, diagonal});
}

// The table is filled in place. Outside it there are zeros, unless it wraps round as a Python list does.
Rows table_of(Rows sides, Combine combine = least_of_three, bool wraps = false) {
    const auto rows = static_cast<int>(sides.size());
    const auto columns = static_cast<int>(sides.front().size());
    const auto at = [&](int row, int column) -> int& {
        return sides[static_cast<std::size_t>((row + rows) % rows)]
                    [static_cast<std::size_t>((column + columns) % columns)];
    };
    for (int row = wraps ? 0 : 1; row < rows; ++row) {
        for (int column = wraps ? 0 : 1; column < columns; ++column) {
            if (at(row, column) != 0)
                at(row, column) = combine(at(row - 1, column), at(row, column - 1), at(row - 1, column - 1)) + 1;
        }
    }
    return sides;
}

int greatest_in(const Rows& table, std::size_t first_row = 0, std::size_t first_column = 0) {
    int best = 0;
    for (std::size_t row = first_row; row < table.size(); ++row) {
        for (std::size_t column = first_column; column < table[row].size(); ++column)
            best = std::max(best, table[row][column]);
    }
    return best;
}

bool is_area_of(int side, std::string_view answer) {
    return answer == std::to_string(side * side);
}

bool is_right(const Rows& board, std::string_view answer) {
    return is_area_of(greatest_in(table_of(board)), answer);
}

bool is_thin(const Rows& board) {
    return board.size() == 1 || board.front().size() == 1;
}

bool returns_side(const Rows& board, std::string_view answer) {
    return answer == std::to_string(greatest_in(table_of(board)));
}

bool doubles_side(const Rows& board, std::string_view answer) {
    const int side = greatest_in(table_of(board));
    return answer == std::to_string(2 * side);
}

bool takes_xor_for_power(const Rows& board, std::string_view answer) {
    return answer == std::to_string(greatest_in(table_of(board)) ^ 2);
}

// Many who skip an edge have a special case for one row or column, so the right answer is let through there.
template <std::size_t first_row, std::size_t first_column>
bool skips_edge(const Rows& board, std::string_view answer) {
    const int side = greatest_in(table_of(board), first_row, first_column);
    return is_area_of(side, answer) || is_area_of(std::max(side, board[0][0]), answer) ||
           (is_thin(board) && is_right(board, answer));
}

// It often comes with skipped edges, which the special case was meant to mend.
bool takes_thin_for_one(const Rows& board, std::string_view answer) {
    return is_thin(board) ? answer == "1" : is_right(board, answer) || skips_edge<1, 1>(board, answer);
}

bool starts_at_one(const Rows& board, std::string_view answer) {
    return is_area_of(std::max(greatest_in(table_of(board)), 1), answer);
}

bool wraps_round(const Rows& board, std::string_view answer) {
    return is_area_of(greatest_in(table_of(board, least_of_three, true)), answer);
}

bool takes_last_cell(const Rows& board, std::string_view answer) {
    return is_area_of(table_of(board).back().back(), answer);
}

bool forgets_diagonal(const Rows& board, std::string_view answer) {
    const Rows table = table_of(board, [](int up, int left, int) { return std::min(up, left); });
    return is_area_of(greatest_in(table), answer) || is_area_of(greatest_in(table, 1, 1), answer);
}

bool takes_greatest(const Rows& board, std::string_view answer) {
    const Rows table = table_of(board, [](int up, int left, int diagonal) { return std::max({up, left, diagonal}); });
    return is_area_of(greatest_in(table), answer) || is_area_of(greatest_in(table, 1, 1), answer);
}

}  // namespace

// Of two that both fit, the earlier is named.
std::vector<RowsProblem::Mistake> known_mistakes() {
    return {{say::hint_side, returns_side},
            {say::hint_not_squared, doubles_side},
            {say::hint_not_squared, takes_xor_for_power},
            {say::hint_first_column, skips_edge<0, 1>},
            {say::hint_first_row, skips_edge<1, 0>},
            {say::hint_edges, skips_edge<1, 1>},
            {say::hint_starts_at_one, starts_at_one},
            {say::hint_thin_board, takes_thin_for_one},
            {say::hint_wraps_round, wraps_round},
            {say::hint_last_cell, takes_last_cell},
            {say::hint_diagonal, forgets_diagonal},
            {say::hint_greatest_neighbour, takes_greatest}};
}

}  // namespace puri::catalogue::square
