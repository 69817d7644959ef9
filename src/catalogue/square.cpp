#include <algorithm>
#include <puri/square.hpp>

#include "catalogue/catalogue.hpp"
#include "catalogue/rows.hpp"
#include "catalogue/square_cases.hpp"
#include "catalogue/square_mistakes.hpp"
#include "io/board.hpp"
#include "text/display.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace square {
namespace {

std::size_t columns_of(const Rows& board) {
    return board.empty() ? 0 : board.front().size();
}

Rows read(io::Source& source) {
    struct Collector final : io::RowSink {
        const io::Source* source = nullptr;
        std::size_t width = 0;
        Rows board;

        void begin(std::size_t columns) override { width = columns; }
        void add_row(PackedRow row) override {
            if (width > max_side || board.size() == max_side) source->fail(say::illegal_input(say::rule_board_size()));
            std::vector<int>& cells = board.emplace_back(width);
            for (std::size_t x = 0; x < width; ++x) cells[x] = io::is_set(row, x) ? 1 : 0;
        }
    } rows;
    rows.source = &source;
    io::read_board(source, rows);
    return std::move(rows.board);
}

std::optional<Text> broken_rule(const Rows& board) {
    const std::size_t columns = columns_of(board);
    const auto is_legal = [&](const std::vector<int>& row) {
        return row.size() == columns && std::ranges::all_of(row, [](int cell) { return cell == 0 || cell == 1; });
    };
    const bool legal =
        columns >= 1 && std::max(columns, board.size()) <= max_side && std::ranges::all_of(board, is_legal);
    return legal ? std::nullopt : std::optional(say::rule_board_size());
}

Rect best_square(const Rows& board) {
    SquareScanner scanner(columns_of(board));
    for (const std::vector<int>& row : board) {
        const std::vector<std::uint8_t> bytes(row.begin(), row.end());
        scanner.add_rows({bytes.data(), bytes.size(), 1, 0});
    }
    return scanner.best();
}

std::string solve(const Rows& board) {
    return std::to_string(best_square(board).area());
}

Text describe_size(const Rows& board) {
    return say::board_size(grouped(board.size()), grouped(columns_of(board)));
}

template <class Element>
void erase_part(std::vector<Element>& elements, std::size_t begin, std::size_t end) {
    elements.erase(elements.begin() + static_cast<std::ptrdiff_t>(std::min(begin, elements.size())),
                   elements.begin() + static_cast<std::ptrdiff_t>(std::min(end, elements.size())));
}

void simplify(const Rows& board, const RowsOffer& offer) {
    const std::size_t columns = columns_of(board);
    const auto cut = [&](bool rows_too, bool columns_too) {
        return [&, rows_too, columns_too](std::size_t begin, std::size_t end) {
            Rows smaller = board;
            if (rows_too) erase_part(smaller, begin, end);
            for (std::vector<int>& row : smaller) erase_part(row, begin, columns_too ? end : begin);
            return offer(smaller);
        };
    };
    const auto clear = [&](std::size_t begin, std::size_t end) {
        Rows emptier = board;
        for (std::size_t cell = begin; cell < end; ++cell) emptier[cell / columns][cell % columns] = 0;
        return emptier != board && offer(emptier);
    };
    if (any_part(std::min(board.size(), columns), cut(true, true)) || any_part(board.size(), cut(true, false)) ||
        any_part(columns, cut(false, true))) {
        return;
    }
    constexpr std::size_t max_cells_to_clear = 2500;  // beyond this, fewer ones make nothing easier to read
    if (board.size() * columns <= max_cells_to_clear) any_part(board.size() * columns, clear);
}

}  // namespace
}  // namespace square

Entry square_problem() {
    const RowsProblem rules{.form = Form::function,
                            .read = square::read,
                            .broken_rule = square::broken_rule,
                            .solve = square::solve,
                            .describe_size = square::describe_size,
                            .list_cases = square::list_cases,
                            .simplify = square::simplify,
                            .mistakes = square::known_mistakes(),
                            .scaling = {square::max_side, 2, square::scalable_shapes()},
                            .telling_inputs = {{{0, 0}, {0, 0}}, {{0, 1}, {0, 0}}, {{0, 0}, {1, 0}}, {{1, 1}, {1, 0}}}};
    Entry entry = entry_for("square", {check::Site::programmers, "12905", "가장 큰 정사각형 찾기"}, rules);
    entry.facts.parameters = {{"board", "int[][]"}};
    entry.level = 2;
    return entry;
}

}  // namespace puri::catalogue
