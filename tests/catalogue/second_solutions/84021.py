"""Tries every turn of every piece in every hole."""


def regions(grid, value):
    found = []
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value:
                touching = [region for region in found if (r - 1, c) in region or (r, c - 1) in region]
                found = [region for region in found if region not in touching] + [{(r, c)}.union(*touching)]
    return found


def fits(piece, hole):
    for _ in range(4):
        piece = {(c, -r) for r, c in piece}
        down, right = min(hole)[0] - min(piece)[0], min(hole)[1] - min(piece)[1]
        if {(r + down, c + right) for r, c in piece} == hole:
            return True
    return False


def solution(game_board, table):
    holes, filled = regions(game_board, 0), 0
    for piece in regions(table, 1):
        for hole in holes:
            if fits(piece, hole):
                holes.remove(hole)
                filled += len(hole)
                break
    return filled
