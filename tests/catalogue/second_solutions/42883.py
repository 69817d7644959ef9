"""Tries every choice of digits to keep."""

from itertools import combinations
from math import comb


def solution(number, k):
    return "".join(max(combinations(number, len(number) - k)))


def is_small(number, k):
    return comb(len(number), k) * len(number) <= 500000
