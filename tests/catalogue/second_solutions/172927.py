"""Tries every order of the picks."""

FATIGUE = {"diamond": (1, 5, 25), "iron": (1, 1, 5), "stone": (1, 1, 1)}


def solution(picks, minerals):
    costs = []
    for kind in range(3):
        if picks[kind] and minerals:
            left = [count - (other == kind) for other, count in enumerate(picks)]
            costs.append(sum(FATIGUE[mineral][kind] for mineral in minerals[:5]) + solution(left, minerals[5:]))
    return min(costs, default=0)


def is_small(picks, minerals):
    return len(minerals) <= 35 or sum(picks) <= 8
