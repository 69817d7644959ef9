"""Builds every balanced string by inserting a pair at every place."""


def solution(n):
    strings = {""}
    for _ in range(n):
        strings = {text[:i] + "()" + text[i:] for text in strings for i in range(len(text) + 1)}
    return len(strings)


def is_small(n):
    return n <= 9
