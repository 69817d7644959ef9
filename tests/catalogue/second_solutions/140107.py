"""Tests every grid point of the enclosing square."""


def solution(k, d):
    return sum(x * x + y * y <= d * d for x in range(0, d + 1, k) for y in range(0, d + 1, k))


def is_small(k, d):
    return d // k <= 200
