"""Grows the set of reached nodes by scanning every edge in each round."""


def solution(n, edge):
    reached = {1}
    farthest = 1
    while True:
        new = {node for pair in edge if reached.intersection(pair) for node in pair} - reached
        if not new:
            return farthest
        reached |= new
        farthest = len(new)
