"""Moves every cell of the bridge once a second."""

from collections import deque


def solution(bridge_length, weight, truck_weights):
    bridge = deque([0] * bridge_length)
    seconds = load = 0
    while truck_weights or load:
        seconds += 1
        load -= bridge.popleft()
        fits = truck_weights and load + truck_weights[0] <= weight
        bridge.append(truck_weights.pop(0) if fits else 0)
        load += bridge[-1]
    return seconds


def is_small(bridge_length, weight, truck_weights):
    return bridge_length * len(truck_weights) <= 20000
