"""Adds consecutive numbers from every start."""


def solution(n):
    ways = 0
    for start in range(1, n + 1):
        total, term = 0, start
        while total < n:
            total += term
            term += 1
        ways += total == n
    return ways
