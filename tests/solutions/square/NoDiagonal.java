class Solution {
    static int best;

    public int solution(int[][] board) {
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x] == 1 && x > 0 && y > 0) {
                    board[y][x] += Math.min(board[y - 1][x], board[y][x - 1]);
                }
                best = Math.max(best, board[y][x]);
            }
        }
        return best * best;
    }
}
