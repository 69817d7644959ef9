"""Counts the arrangements for each number of lying pairs."""

from math import comb


def solution(n):
    return sum(comb(n - pairs, pairs) for pairs in range(n // 2 + 1)) % 1000000007


def is_small(n):
    return n <= 500


def rejected_steps(n):
    """Recursing on both kinds of tile without remembering results."""
    ways, following = 1, 1
    for _ in range(min(n, 60)):
        ways, following = following, ways + following
    return min(ways, 10**12)
