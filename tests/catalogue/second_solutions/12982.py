"""Tries every set of departments."""

from itertools import combinations


def solution(d, budget):
    return max(size for size in range(len(d) + 1) if any(sum(chosen) <= budget for chosen in combinations(d, size)))


def is_small(d, budget):
    return len(d) <= 14
