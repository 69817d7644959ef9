"""Steps through the permutations in order up to the k-th."""

from itertools import islice, permutations


def solution(n, k):
    return list(next(islice(permutations(range(1, n + 1)), k - 1, None)))


def is_small(n, k):
    return k <= 100000


def rejected_steps(n, k):
    """Stepping through the permutations up to the k-th."""
    return min(k, 10**12)
