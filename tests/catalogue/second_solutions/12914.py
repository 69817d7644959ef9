"""Counts the orders of the jumps for each number of long jumps."""

from math import comb


def solution(n):
    return sum(comb(n - twos, twos) for twos in range(n // 2 + 1)) % 1234567


def is_small(n):
    return n <= 500
