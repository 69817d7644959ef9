"""Lists every route that uses all the tickets and takes the least."""

from collections import Counter
from math import factorial, prod


def routes(route, tickets):
    if not tickets:
        yield route
    for i, (origin, destination) in enumerate(tickets):
        if origin == route[-1]:
            yield from routes([*route, destination], tickets[:i] + tickets[i + 1 :])


def solution(tickets):
    return min(routes(["ICN"], tickets))


def is_small(tickets):
    departures = Counter(origin for origin, _ in tickets)
    return prod(factorial(count) for count in departures.values()) <= 1000
