"""Keeps each number that is greater than some other."""


def solution(arr):
    return [number for number in arr if any(other < number for other in arr)] or [-1]
