"""Extends every road in every direction until no cost falls."""

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(board):
    n = len(board)
    costs, before = {(0, 0, direction): 0 for direction in DIRECTIONS}, {}
    while costs != before:
        before = dict(costs)
        for (r, c, heading), cost in before.items():
            for direction in DIRECTIONS:
                y, x = r + direction[0], c + direction[1]
                if 0 <= y < n and 0 <= x < n and board[y][x] == 0:
                    total = cost + (100 if direction == heading else 600)
                    costs[y, x, direction] = min(total, costs.get((y, x, direction), total))
    return min(cost for (r, c, _), cost in costs.items() if r == c == n - 1)


def is_small(board):
    return len(board) <= 9
