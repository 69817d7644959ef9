"""Sends the people one by one to the desk that would finish with them first."""


def solution(n, times):
    finishes = list(times)
    for _ in range(n):
        last = min(finishes)
        desk = finishes.index(last)
        finishes[desk] += times[desk]
    return last


def is_small(n, times):
    return n * (len(times) + 10) <= 150000
