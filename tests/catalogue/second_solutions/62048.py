"""Counts the whole squares under the diagonal, strip by strip, and doubles them."""


def solution(w, h):
    short, long = sorted([w, h])
    return 2 * sum(long * strip // short for strip in range(short))


def is_small(w, h):
    return min(w, h) <= 50000
