"""Compares every employee with every other."""


def solution(scores):
    rewarded = [[a, b] for a, b in scores if not any(a < c and b < d for c, d in scores)]
    if scores[0] not in rewarded:
        return -1
    return 1 + sum(sum(score) > sum(scores[0]) for score in rewarded)
