"""Tries every discount for every emoticon."""

from itertools import product


def solution(users, emoticons):
    best = [0, 0]
    for rates in product((10, 20, 30, 40), repeat=len(emoticons)):
        members = sales = 0
        for least, limit in users:
            cost = sum(price * (100 - rate) // 100 for price, rate in zip(emoticons, rates) if rate >= least)
            if cost >= limit:
                members += 1
            else:
                sales += cost
        best = max(best, [members, sales])
    return best


def is_small(users, emoticons):
    return 4 ** len(emoticons) * len(users) <= 5000
