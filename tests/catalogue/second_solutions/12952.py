"""Lists every safe placement, row by row."""


def solution(n):
    boards = [[]]
    for row in range(n):
        boards = [
            board + [column]
            for board in boards
            for column in range(n)
            if column not in board and all(abs(column - c) != row - r for r, c in enumerate(board))
        ]
    return len(boards)


def is_small(n):
    return n <= 8
