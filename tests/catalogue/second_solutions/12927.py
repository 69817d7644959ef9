"""Spends each hour on the largest job left."""


def solution(n, works):
    for _ in range(min(n, sum(works))):
        works[works.index(max(works))] -= 1
    return sum(work * work for work in works)


def is_small(n, works):
    return min(n, sum(works)) * (len(works) + 10) <= 150000


def rejected_steps(n, works):
    """Scanning for the largest job every hour."""
    return min(n, sum(works)) * len(works)
