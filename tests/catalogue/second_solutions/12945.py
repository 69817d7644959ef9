"""Computes the whole Fibonacci number and divides only at the end."""


def solution(n):
    current, following = 0, 1
    for _ in range(n):
        current, following = following, current + following
    return current % 1234567


def is_small(n):
    return n <= 20000
