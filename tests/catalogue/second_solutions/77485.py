"""Lists each border clockwise and hands every number on to the next cell."""


def solution(rows, columns, queries):
    moved = {}
    smallest = []
    for x1, y1, x2, y2 in queries:
        border = [(x1, y) for y in range(y1, y2)] + [(x, y2) for x in range(x1, x2)]
        border += [(x2, y) for y in range(y2, y1, -1)] + [(x, y1) for x in range(x2, x1, -1)]
        numbers = [moved.get((x, y), (x - 1) * columns + y) for x, y in border]
        moved.update(zip(border[1:] + border[:1], numbers))
        smallest.append(min(numbers))
    return smallest
