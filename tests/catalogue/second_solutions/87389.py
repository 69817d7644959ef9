"""Tries every divisor from 1 upwards."""


def solution(n):
    return next(x for x in range(1, n) if n % x == 1)


def is_small(n):
    return n <= 100000 or any(n % x == 1 for x in range(2, 1001))
