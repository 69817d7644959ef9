"""Walks through the triangle and turns whenever the next cell is missing or filled."""


def solution(n):
    cells = {(r, c): 0 for r in range(n) for c in range(r + 1)}
    turn = {(1, 0): (0, 1), (0, 1): (-1, -1), (-1, -1): (1, 0)}
    r, c, dr, dc = 0, 0, 1, 0
    for number in range(1, len(cells) + 1):
        cells[r, c] = number
        if cells.get((r + dr, c + dc)) != 0:
            dr, dc = turn[dr, dc]
        r, c = r + dr, c + dc
    return list(cells.values())


def is_small(n):
    return n <= 120
