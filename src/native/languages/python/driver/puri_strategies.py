"""The strategies with which a call of `random` is answered. Each picks a number from low to high, both included."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

Strategy = Callable[[int, int], int]


def simplest(low: int, high: int) -> int:
    """The number nearest to zero."""
    return low if low > 0 else min(high, 0)


def top(low: int, high: int) -> int:
    return high


def bottom(low: int, high: int) -> int:
    return low


class Strategies:
    """Makes the strategies of one call site. `earlier` is every number of the case so far."""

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
        """Small at first, and yet it ends a loop that waits for a new number."""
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
        return min(max(self.random.choice((low, low + 1, 0, high - 1, high)), low), high)

    def near_earlier(self, low: int, high: int) -> int:
        if self.earlier:
            value = self.earlier[-self.anywhere(1, min(len(self.earlier), 12))] + self.random.choice((0, 0, -1, 1))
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
        share_at_top = self.random.choice((0.05, 0.2, 0.8, 0.95))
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

    def any_for_numbers(self) -> Strategy:
        plain = [self.anywhere] * 4 + [self.within(spread) for spread in (1, 2, 4, 10, 100)]
        edges = [top, top, bottom, self.near_top, self.at_an_edge, self.of_any_magnitude, self.mostly_one_end()]
        repeats = [self.near_earlier, self.near_earlier, self.among_few(1), self.among_few(2), self.among_few(3)]
        strategies = plain + edges + repeats + [self.in_order(1), self.in_order(-1)]
        if self.chance() < 0.15:
            some = self.random.sample(strategies, 3)
            return lambda low, high: some[int(self.chance() * 3)](low, high)
        return self.random.choice(strategies)

    def any_for_fractions(self) -> Strategy:
        """A fraction is mostly held against a probability, for which all small ones are the same."""
        return self.random.choice([self.anywhere] * 4 + [self.mostly_one_end(), self.mostly_one_end(), top, bottom])

    def named(self, style: str) -> Strategy:
        strategies = {"top": top, "bottom": bottom, "rising": self.in_order(1), "falling": self.in_order(-1)}
        return strategies.get(style, self.anywhere)
