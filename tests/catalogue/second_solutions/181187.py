"""Tests every point of one quadrant, with one of its two half-axes."""


def solution(r1, r2):
    return 4 * sum(r1 * r1 <= x * x + y * y <= r2 * r2 for x in range(1, r2 + 1) for y in range(r2 + 1))


def is_small(r1, r2):
    return r2 <= 200
