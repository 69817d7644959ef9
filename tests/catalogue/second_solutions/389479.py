"""Adds servers one at a time whenever an hour has too few."""


def solution(players, m, k):
    added = [0] * 24
    for hour, count in enumerate(players):
        while count >= (sum(added[max(0, hour - k + 1) : hour + 1]) + 1) * m:
            added[hour] += 1
    return sum(added)


def is_small(players, m, k):
    return sum(players) // m <= 15000
