"""Makes one exchange at a time."""


def solution(a, b, n):
    received = 0
    while n >= a:
        n += b - a
        received += b
    return received


def is_small(a, b, n):
    return (n - a) // (a - b) <= 50000
