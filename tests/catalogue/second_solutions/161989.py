"""Tries every position of the roller that covers the first unpainted section."""

from functools import cache


def solution(n, m, section):
    @cache
    def fewest(left):
        if not left:
            return 0
        starts = range(max(1, left[0] - m + 1), min(left[0], n - m + 1) + 1)
        return 1 + min(fewest(tuple(s for s in left if not start <= s < start + m)) for start in starts)

    return fewest(tuple(section))


def is_small(n, m, section):
    return min(m, n - m + 1) * len(section) * (len(section) + 10) <= 60000
