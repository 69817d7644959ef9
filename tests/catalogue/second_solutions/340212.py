"""Tries every level from 1 upwards."""


def solution(diffs, times, limit):
    puzzles = list(zip(diffs, times, [0, *times]))
    for level in range(1, max(diffs) + 1):
        if sum(max(0, diff - level) * (time + previous) + time for diff, time, previous in puzzles) <= limit:
            return level
    raise ValueError("no level is enough")


def is_small(diffs, times, limit):
    return max(diffs) * (len(diffs) + 2) <= 30000
