"""Searches breadth first over the states of the two queues."""


def solution(queue1, queue2):
    level = {(tuple(queue1), tuple(queue2))}
    seen = set()
    moves = 0
    while level:
        if any(sum(a) == sum(b) for a, b in level):
            return moves
        seen |= level
        following = {(a[1:], b + a[:1]) for a, b in level} | {(a + b[:1], b[1:]) for a, b in level}
        level = following - seen
        moves += 1
    return -1


def is_small(queue1, queue2):
    return len(queue1) <= 16
