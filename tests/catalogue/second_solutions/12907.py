"""Tries every count of every coin."""

from math import prod


def ways(amount, coins):
    if len(coins) == 1:
        return int(amount % coins[0] == 0)
    return sum(ways(rest, coins[1:]) for rest in range(amount, -1, -coins[0]))


def solution(n, money):
    return ways(n, sorted(money, reverse=True)) % 1000000007


def is_small(n, money):
    return prod(n // coin + 1 for coin in sorted(money)[1:]) <= 20000


def rejected_steps(n, money):
    """Recursing through the ways of paying one at a time."""
    # It visits every partial payment. Those that use only the twelve smallest coins give a lower bound.
    counts = [1] + [0] * n
    for coin in sorted(money)[:12]:
        for amount in range(coin, n + 1):
            counts[amount] += counts[amount - coin]
    return min(sum(counts), 10**12)
