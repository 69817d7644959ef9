"""Tries both pulses on every stretch."""

from itertools import accumulate, cycle
from operator import mul


def solution(sequence):
    return max(
        total
        for start in range(len(sequence))
        for pulse in ([1, -1], [-1, 1])
        for total in accumulate(map(mul, sequence[start:], cycle(pulse)))
    )
