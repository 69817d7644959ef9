"""Tries every pair of people on every pair of seats."""

from itertools import combinations


def solution(weights):
    torques = [{weight * seat for seat in (2, 3, 4)} for weight in weights]
    return sum(not a.isdisjoint(b) for a, b in combinations(torques, 2))
