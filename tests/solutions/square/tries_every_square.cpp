#include <algorithm>
#include <vector>

int solution(std::vector<std::vector<int>> board) {
    const int rows = board.size(), columns = board[0].size();
    for (int side = std::min(rows, columns); side > 0; --side) {
        for (int top = 0; top + side <= rows; ++top) {
            for (int left = 0; left + side <= columns; ++left) {
                int ones = 0;
                for (int y = top; y < top + side; ++y) ones += std::count(&board[y][left], &board[y][left] + side, 1);
                if (ones == side * side) return ones;
            }
        }
    }
    return 0;
}
