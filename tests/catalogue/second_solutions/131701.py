"""Adds up every run of every rotation afresh."""


def solution(elements):
    rotations = [elements[i:] + elements[:i] for i in range(len(elements))]
    return len({sum(rotation[:length]) for rotation in rotations for length in range(1, len(elements) + 1)})


def is_small(elements):
    return len(elements) <= 90
