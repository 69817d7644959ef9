"""Tests every code against every attempt."""

from itertools import combinations


def solution(n, q, ans):
    codes = list(combinations(range(1, n + 1), 5))
    for attempt, hits in zip(map(set, q), ans):
        codes = [code for code in codes if len(attempt.intersection(code)) == hits]
    return len(codes)


def is_small(n, q, ans):
    return n <= 18
