"""Tries every set of bundles and every number of hints."""

from itertools import combinations


def total(cost, bundles):
    tickets = [ticket for bundle in bundles for ticket in bundle[1:]]
    prices = sum(bundle[0] for bundle in bundles)
    return prices + sum(min(row[: tickets.count(stage) + 1]) for stage, row in enumerate(cost, 1))


def solution(cost, hint):
    return min(total(cost, bundles) for size in range(len(hint) + 1) for bundles in combinations(hint, size))


def is_small(cost, hint):
    return len(cost) <= 9
