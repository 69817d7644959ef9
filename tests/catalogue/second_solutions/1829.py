"""Merges each cell with the areas of its colour above it and to its left."""


def solution(m, n, picture):
    areas = []
    for r in range(m):
        for c in range(n):
            color = picture[r][c]
            if color != 0:
                touching = [area for area in areas if (r - 1, c, color) in area or (r, c - 1, color) in area]
                areas = [area for area in areas if area not in touching] + [{(r, c, color)}.union(*touching)]
    return [len(areas), max(map(len, areas), default=0)]
