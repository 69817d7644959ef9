"""Splits the digits at the zeros and tests each piece by trial division."""

from math import isqrt


def pieces(n, k):
    digits = ""
    while n:
        digits = str(n % k) + digits
        n //= k
    return [int(piece) for piece in digits.split("0") if piece]


def solution(n, k):
    return sum(piece > 1 and all(piece % d for d in range(2, isqrt(piece) + 1)) for piece in pieces(n, k))


def is_small(n, k):
    return max(pieces(n, k)) < 10**10
