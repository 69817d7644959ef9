"""Recounts the players for each stage and compares exact fractions."""

from fractions import Fraction


def solution(N, stages):
    def failure_rate(stage):
        reached = sum(current >= stage for current in stages)
        return Fraction(stages.count(stage), reached) if reached else 0

    return sorted(range(1, N + 1), key=lambda stage: (-failure_rate(stage), stage))
