"""Tries every triple and every divisor of its sum."""

from itertools import combinations


def solution(nums):
    sums = [sum(triple) for triple in combinations(nums, 3)]
    primes = {total for total in set(sums) if all(total % d for d in range(2, total))}
    return sum(total in primes for total in sums)


def is_small(nums):
    return len(nums) <= 14 or (len(nums) <= 35 and max(nums) <= 300)
