"""Looks forwards from each number."""


def solution(numbers):
    return [next((later for later in numbers[i + 1 :] if later > number), -1) for i, number in enumerate(numbers)]
