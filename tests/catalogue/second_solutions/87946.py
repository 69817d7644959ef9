"""Tries every order, passing over the dungeons that cannot be entered."""

from itertools import permutations


def solution(k, dungeons):
    best = 0
    for order in permutations(dungeons):
        left, explored = k, 0
        for needed, spent in order:
            if left >= needed:
                left -= spent
                explored += 1
        best = max(best, explored)
    return best


def is_small(k, dungeons):
    return len(dungeons) <= 7
