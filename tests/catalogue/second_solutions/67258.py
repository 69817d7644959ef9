"""Tries every stretch, shortest and leftmost first."""

from collections import Counter


def solution(gems):
    kinds = set(gems)
    return next(
        [start + 1, start + length]
        for length in range(1, len(gems) + 1)
        for start in range(len(gems) - length + 1)
        if set(gems[start : start + length]) == kinds
    )


def rejected_steps(gems):
    """Collecting afresh from every start until all kinds are seen or the best length is reached."""
    kinds, window = len(set(gems)), Counter()
    steps, end, best = 0, 0, len(gems)
    for start, gem in enumerate(gems):
        while end < len(gems) and len(window) < kinds:
            window[gems[end]] += 1
            end += 1
        best = min(best, end - start)
        steps += best
        if len(window) < kinds or best == kinds:
            break
        window[gem] -= 1
        if window[gem] == 0:
            del window[gem]
    return steps
