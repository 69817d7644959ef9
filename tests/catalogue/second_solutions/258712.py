"""Recounts the records for every pair of friends."""


def solution(friends, gifts):
    def given(a, b):
        return gifts.count(f"{a} {b}")

    index = {a: sum(given(a, b) - given(b, a) for b in friends) for a in friends}
    return max(sum((given(a, b), index[a]) > (given(b, a), index[b]) for b in friends) for a in friends)
