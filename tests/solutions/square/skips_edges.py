def solution(board):
    found = [0]
    for y in range(1, len(board)):
        above, row = board[y - 1], board[y]
        for x in range(1, len(row)):
            row[x] *= min(above[x - 1], above[x], row[x - 1]) + 1
            found.append(row[x])
    return max(found) ** 2
