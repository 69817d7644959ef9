"""Stops at the first box that a later box, already off the belt but not loaded, covers."""


def solution(order):
    for loaded, box in enumerate(order):
        last_taken = max(order[: loaded + 1])
        if any(box < other < last_taken for other in order[loaded + 1 :]):
            return loaded
    return len(order)
