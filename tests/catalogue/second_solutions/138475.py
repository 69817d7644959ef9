"""Writes out the multiplication table up to e and scans each range."""

from collections import Counter


def solution(e, starts):
    counts = Counter(a * b for a in range(1, e + 1) for b in range(1, e // a + 1))
    return [max(range(start, e + 1), key=counts.get) for start in starts]


def is_small(e, starts):
    return e * (len(starts) + 20) <= 80000
