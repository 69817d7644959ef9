"""Adds the land cells one by one, merging the islands that each touches."""


def solution(maps):
    land = {(r, c): int(cell) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    islands = []
    for r, c in land:
        touched = [island for island in islands if (r - 1, c) in island or (r, c - 1) in island]
        islands = [island for island in islands if island not in touched]
        islands.append({(r, c)}.union(*touched))
    return sorted(sum(land[place] for place in island) for island in islands) or [-1]
