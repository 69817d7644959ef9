"""A strategy answers the calls of `random` at one site. It picks a number from low to high, both included."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

Strategy = Callable[[int, int], int]
LARGE_PRIME = 2_654_435_761


def simplest(low: int, high: int) -> int:
    """The number nearest to zero."""
    return low if low > 0 else min(high, 0)


def top(low: int, high: int) -> int:
    return high


def bottom(low: int, high: int) -> int:
    return low


class Strategies:
    """Makes the strategies of one case. `earlier` is every number of the case so far."""

    def __init__(self, seed: int, earlier: list[int]) -> None:
        self.random = Random(seed)
        self.chance = self.random.random
        self.earlier = earlier

    def anywhere(self, low: int, high: int) -> int:
        width = high - low + 1
        return low + (int(self.chance() * width) if width < 2**40 else self.random.randrange(width))

    def within(self, spread: int) -> Strategy:
        def pick(low: int, high: int) -> int:
            centre = simplest(low, high)
            return self.anywhere(max(low, centre - spread), min(high, centre + spread))

        return pick

    def ever_wider(self) -> Strategy:
        """Small numbers from a range that widens with each call, so that a loop which waits for a new number ends."""
        spread = 0

        def pick(low: int, high: int) -> int:
            nonlocal spread
            spread += 2
            return self.within(spread)(low, high)

        return pick

    def of_any_magnitude(self, low: int, high: int) -> int:
        return self.within(1 << self.anywhere(0, (high - low).bit_length()))(low, high)

    def near_top(self, low: int, high: int) -> int:
        return self.anywhere(max(low, high - 2), high)

    def at_an_edge(self, low: int, high: int) -> int:
        return min(max((low, low + 1, 0, high - 1, high)[int(self.chance() * 5)], low), high)

    def near_earlier(self, low: int, high: int) -> int:
        if self.earlier:
            value = self.earlier[-self.anywhere(1, min(len(self.earlier), 12))] + (0, 0, -1, 1)[int(self.chance() * 4)]
            if low <= value <= high:
                return value
        return self.anywhere(low, high)

    def among_few(self, count: int) -> Strategy:
        few: list[int] = []

        def pick(low: int, high: int) -> int:
            if len(few) < count:
                few.append(self.anywhere(low, high))
                return few[-1]
            return min(max(few[int(self.chance() * count)], low), high)

        return pick

    def mostly_one_end(self) -> Strategy:
        """Makes a grid sparse or dense."""
        share_at_top = (0.05, 0.2, 0.8, 0.95)[int(self.chance() * 4)]
        return lambda low, high: high if self.chance() < share_at_top else low

    def in_order(self, direction: int) -> Strategy:
        """Rises or falls by steps of one, and starts again at the end of the range."""
        last: int | None = None

        def pick(low: int, high: int) -> int:
            nonlocal last
            follows = last is not None and low <= last + direction <= high
            last = last + direction if last is not None and follows else (low if direction > 0 else high)
            return last

        return pick

    def stepping_through(self, turn: int) -> Strategy:
        """Its first number is as good as random, but consecutive turns meet every number of a small range."""
        is_first = True

        def pick(low: int, high: int) -> int:
            nonlocal is_first
            steps, is_first = is_first and high - low < 100_000, False
            return low + turn * LARGE_PRIME % (high - low + 1) if steps else self.anywhere(low, high)

        return pick

    def any_for_numbers(self, kind: int) -> Strategy:
        """`kind` is any number, and the same one gives the same kind of strategy."""
        if kind % 7 == 0:
            some = [NUMBER_STRATEGIES[self.anywhere(0, len(NUMBER_STRATEGIES) - 1)](self) for _ in range(3)]
            return lambda low, high: some[int(self.chance() * 3)](low, high)
        return NUMBER_STRATEGIES[kind // 7 % len(NUMBER_STRATEGIES)](self)

    def any_for_fractions(self, kind: int) -> Strategy:
        """A fraction is mostly compared with a probability, so all small ones have the same effect."""
        return (self.anywhere, self.mostly_one_end(), self.anywhere, top if kind // 4 % 2 else bottom)[kind % 4]

    def named(self, style: str) -> Strategy:
        strategies = {"top": top, "bottom": bottom, "rising": self.in_order(1), "falling": self.in_order(-1)}
        return strategies.get(style, self.anywhere)


# One that is listed twice is twice as likely.
NUMBER_STRATEGIES: list[Callable[[Strategies], Strategy]] = [
    *[lambda each: each.anywhere] * 2,
    lambda each: each.within(1),
    lambda each: each.within(2),
    lambda each: each.within(4),
    lambda each: each.within(10),
    lambda each: each.within(100),
    *[lambda _: top] * 2,
    lambda _: bottom,
    lambda each: each.near_top,
    lambda each: each.at_an_edge,
    lambda each: each.of_any_magnitude,
    lambda each: each.mostly_one_end(),
    *[lambda each: each.near_earlier] * 2,
    lambda each: each.among_few(1),
    lambda each: each.among_few(2),
    lambda each: each.among_few(3),
    lambda each: each.in_order(1),
    lambda each: each.in_order(-1),
]
