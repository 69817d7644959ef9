"""Deletes adjacent pairs of brackets until none is left."""


def solution(s):
    while "()" in s:
        s = s.replace("()", "")
    return s == ""


def rejected_steps(s):
    """Passing over the whole string again and again to delete every adjacent pair."""
    # A pair stays for one pass more than the longest-lived pair inside it.
    inner_passes = [0]
    steps = 0
    for bracket in s:
        if bracket == "(":
            inner_passes.append(0)
        elif len(inner_passes) > 1:
            passes = inner_passes.pop() + 1
            steps += 2 * passes
            inner_passes[-1] = max(inner_passes[-1], passes)
    return steps
