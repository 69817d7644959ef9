#include <algorithm>
#include <vector>

signed char sides[1001][1001];
int best;

int solution(std::vector<std::vector<int>> board) {
    for (size_t y = 0; y < board.size(); ++y) {
        for (size_t x = 0; x < board[y].size(); ++x) {
            sides[y + 1][x + 1] = board[y][x] * (std::min({sides[y][x], sides[y][x + 1], sides[y + 1][x]}) + 1);
            best = std::max<int>(best, sides[y + 1][x + 1]);
        }
    }
    return best * best;
}
