def solution(board):
    above, best = [0] * (len(board[0]) + 1), 0
    for row in board:
        sides = [0]
        for column, cell in enumerate(row):
            sides.append(cell and min(above[column], above[column + 1], sides[-1]) + 1)
        above, best = sides, max(best, max(sides))
    return best * best
