"""Tries every order."""

from itertools import permutations


def solution(numbers):
    return str(max(int("".join(order)) for order in permutations(map(str, numbers))))


def is_small(numbers):
    return len(numbers) <= 7
