"""Fills the ranking from the top in every consistent way and notes the ranks each boxer can take."""


def solution(n, results):
    beaten_by = {boxer: {a for a, b in results if b == boxer} for boxer in range(1, n + 1)}
    ranks = {boxer: set() for boxer in beaten_by}
    tops = {frozenset()}
    for rank in range(n):
        choices = [(top, boxer) for top in tops for boxer in ranks if boxer not in top and beaten_by[boxer] <= top]
        for _, boxer in choices:
            ranks[boxer].add(rank)
        tops = {top | {boxer} for top, boxer in choices}
    return sum(len(possible) == 1 for possible in ranks.values())


def is_small(n, results):
    return n <= 10
