"""Sorts the foods again before every mix."""


def solution(scoville, K):
    mixes = 0
    while min(scoville) < K:
        if len(scoville) == 1:
            return -1
        first, second, *rest = sorted(scoville)
        scoville = [*rest, first + 2 * second]
        mixes += 1
    return mixes


def rejected_steps(scoville, K):
    """Going over the whole list for every mix."""
    # A mix uses up at most two of the mild foods, which bounds the number of mixes from below.
    mixes = sum(food < K for food in scoville) // 2
    return mixes * len(scoville) - mixes * (mixes - 1) // 2
