"""Tries every way of lending."""

from itertools import product


def solution(n, lost, reserve):
    needy = set(lost) - set(reserve)
    lenders = set(reserve) - set(lost)
    choices = [needy & {lender - 1, lender + 1} or {None} for lender in lenders]
    return max(n - len(needy - set(borrowers)) for borrowers in product(*choices))


def is_small(n, lost, reserve):
    return sum(lender - 1 in lost and lender + 1 in lost for lender in set(reserve) - set(lost)) <= 11
