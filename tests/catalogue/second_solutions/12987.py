"""Tries every order of the second team."""

from itertools import permutations
from operator import lt


def solution(A, B):
    return max(sum(map(lt, A, order)) for order in permutations(B))


def is_small(A, B):
    return len(A) <= 7


def rejected_steps(A, B):
    """Scanning the sorted second team from its start for each opponent's weakest unused winner."""
    team = sorted(B)
    steps = passed = 0
    for opponent in sorted(A):
        while passed < len(team) and team[passed] <= opponent:
            passed += 1
        if passed == len(team):
            # A learner may stop at the first opponent whom nobody beats.
            return steps + passed
        passed += 1
        steps += passed
    return steps
