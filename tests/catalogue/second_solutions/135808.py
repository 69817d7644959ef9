"""Tries every way of filling the boxes."""

from functools import cache
from itertools import combinations
from math import comb


def solution(k, m, score):
    @cache
    def best(apples):
        profit = 0
        for box in set(combinations(apples, m)):
            rest = list(apples)
            for apple in box:
                rest.remove(apple)
            profit = max(profit, min(box) * m + best(tuple(rest)))
        return profit

    return best(tuple(sorted(score)))


def is_small(k, m, score):
    return len(score) <= 12 or (len(score) < 2 * m and comb(len(score), m) <= 3000)
