"""Tries every set of houses with no two neighbours."""


def solution(money):
    choices = [[]]
    for i in range(len(money)):
        neighbours = {(i - 1) % len(money), (i + 1) % len(money)}
        choices += [[*choice, i] for choice in choices if neighbours.isdisjoint(choice)]
    return max(sum(money[i] for i in choice) for choice in choices)


def is_small(money):
    return len(money) <= 16


def rejected_steps(money):
    """Robbing or passing each house recursively without remembering results."""
    a, b = 1, 1
    for _ in money[1:70]:
        a, b = b, a + b
    return min(b, 10**12)
