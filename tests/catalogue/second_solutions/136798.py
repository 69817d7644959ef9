"""Counts each knight's divisors by trying every number."""


def solution(number, limit, power):
    total = 0
    for knight in range(1, number + 1):
        divisors = sum(knight % d == 0 for d in range(1, knight + 1))
        total += power if divisors > limit else divisors
    return total


def is_small(number, limit, power):
    return number <= 400
