"""Tries every choice of rocks to keep."""

from itertools import combinations
from math import comb


def solution(distance, rocks, n):
    return max(
        min(b - a for a, b in zip((0, *kept), (*kept, distance)))
        for kept in combinations(sorted(rocks), len(rocks) - n)
    )


def is_small(distance, rocks, n):
    return comb(len(rocks), n) * (len(rocks) - n + 10) <= 50000
