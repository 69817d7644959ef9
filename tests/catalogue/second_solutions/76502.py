"""Erases adjacent pairs from each rotation until none is left."""


def is_correct(text):
    while True:
        shorter = text.replace("()", "").replace("[]", "").replace("{}", "")
        if shorter == text:
            return not text
        text = shorter


def solution(s):
    return sum(is_correct(s[x:] + s[:x]) for x in range(len(s)))


def is_small(s):
    return len(s) <= 120
