"""Tries every choice of signs."""

from itertools import product


def solution(numbers, target):
    return sum(sum(signed) == target for signed in product(*[(number, -number) for number in numbers]))


def is_small(numbers, target):
    return len(numbers) <= 13
