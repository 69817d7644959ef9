let best = 0;

function solution(board) {
  board.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell && x && y) row[x] += Math.min(row[x - 1], board[y - 1][x], board[y - 1][x - 1]);
      best = Math.max(best, row[x]);
    }),
  );
  return best;
}
