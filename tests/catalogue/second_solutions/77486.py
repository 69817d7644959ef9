"""Passes every sale up the whole chain of referrers."""


def solution(enroll, referral, seller, amount):
    profits = [0] * len(enroll)
    for name, sold in zip(seller, amount):
        money = sold * 100
        while name != "-":
            member = enroll.index(name)
            profits[member] += money - money // 10
            name, money = referral[member], money // 10
    return profits
