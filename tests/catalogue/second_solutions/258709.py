"""Compares every total of one side with every total of the other, for every choice of dice."""

from collections import Counter
from itertools import combinations, product


def solution(dice):
    numbers = range(1, len(dice) + 1)

    def wins(chosen):
        mine = Counter(map(sum, product(*(dice[i - 1] for i in chosen))))
        theirs = Counter(map(sum, product(*(dice[i - 1] for i in numbers if i not in chosen))))
        return sum(mine[a] * theirs[b] for a in mine for b in theirs if a > b)

    return list(max(combinations(numbers, len(dice) // 2), key=wins))


def is_small(dice):
    return len(dice) <= 4 or (len(dice) == 6 and max(map(max, dice)) <= 20)
