"""Adds the integers one by one."""


def solution(a, b):
    return sum(range(min(a, b), max(a, b) + 1))


def is_small(a, b):
    return abs(a - b) <= 200000
