"""Tries every run, the shortest and earliest first."""


def solution(sequence, k):
    return next(
        [start, start + length - 1]
        for length in range(1, len(sequence) + 1)
        for start in range(len(sequence) - length + 1)
        if sum(sequence[start : start + length]) == k
    )


def is_small(sequence, k):
    return len(sequence) <= 120
