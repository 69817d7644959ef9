"""Tests every divisor of each player's first card."""

from math import isqrt


def candidates(mine, theirs):
    for small in range(1, isqrt(mine[0]) + 1):
        if mine[0] % small == 0:
            for a in (small, mine[0] // small):
                if all(card % a == 0 for card in mine) and all(card % a != 0 for card in theirs):
                    yield a


def solution(arrayA, arrayB):
    return max([0, *candidates(arrayA, arrayB), *candidates(arrayB, arrayA)])
