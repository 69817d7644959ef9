"""Looks ahead from each second until the price falls."""


def solution(prices):
    last = len(prices) - 1
    return [next((j for j in range(i, last) if prices[j] < price), last) - i for i, price in enumerate(prices)]
