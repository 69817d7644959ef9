"""A plan gives each call site its strategy for one case."""

from __future__ import annotations

import random
from collections.abc import Iterable, Set

from puri_strategies import Strategy, Strategies, simplest

Random = random.Random
FRACTION_STEPS = 10**15


class Abandoned(BaseException):
    """The generator has drawn or printed more than this case allows."""


class Plan:
    """Past `fallback_after` draws, every strategy gives way to plain chance, which ends a loop that waits for a new number."""

    def __init__(self, fallback_after: float, cap: float) -> None:
        self.fallback_after, self.cap = fallback_after, cap
        self.values: list[int] = []
        self.sites: list[int] = []
        self.held_back = False

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        """The site's strategy, and the one that follows it when fallback_after ends."""
        raise NotImplementedError

    def drawer_for(self, site: int, is_fraction: bool) -> Strategy:
        strategy, fallback = self.strategies_for(site, is_fraction)
        values, sites, fallback_after, cap = self.values, self.sites, self.fallback_after, self.cap

        def draw(low: int, high: int) -> int:
            count = len(values)
            if count >= cap:
                raise Abandoned
            value = strategy(low, high) if count < fallback_after else fallback(low, high)
            values.append(value)
            sites.append(site)
            return value

        return draw


class Replay(Plan):
    def __init__(self, draws: Iterable[tuple[int, int]]) -> None:
        self.queues: dict[int, list[int]] = {}
        for site, value in draws:
            self.queues.setdefault(site, []).append(value)
        super().__init__(float("inf"), 2 * sum(map(len, self.queues.values())) + 100)

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        queue = iter(self.queues.get(site, ()))

        def pick(low: int, high: int) -> int:
            return min(max(next(queue, 0), low), high)

        return pick, pick


def unit_of(is_fraction: bool) -> int:
    """A size that is drawn as a fraction is taken to be a share of 100,000."""
    return FRACTION_STEPS // 100_000 if is_fraction else 1


class Scaled(Plan):
    """The sites that set the size go up to a scale, and the others follow a style."""

    def __init__(self, seed: int, style: str, scale: int, sizes: Set[int], usual: int, cap: int) -> None:
        is_small = style == "tiny" or scale <= 20
        fallback_after = (cap / 8 if is_small else 2 * usual + 50) if cap else float("inf")
        super().__init__(fallback_after, cap or float("inf"))
        self.seed, self.style, self.scale, self.sizes, self.is_small = seed, style, scale, sizes, is_small
        # Now and then all sites share one strategy, as for an input that is at the top in every respect.
        self.shared_seed = seed if Random(seed).random() < 0.25 else None

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        strategies = Strategies(hash((self.seed, site)), self.values)
        if site in self.sizes:
            spread = self.scale * unit_of(is_fraction)
            return self.size_strategy(strategies, spread), strategies.within(spread)
        if self.scale == 0:
            return simplest, strategies.ever_wider()
        if self.style not in ("tiny", "mixed"):
            return strategies.named(self.style), strategies.anywhere
        if is_fraction:
            return strategies.any_for_fractions(), strategies.anywhere
        if self.style == "tiny":
            return strategies.within(strategies.anywhere(1, 2 * self.scale)), strategies.anywhere
        if self.shared_seed is None:
            return strategies.any_for_numbers(), strategies.anywhere
        strategies.random.seed(self.shared_seed)
        strategy = strategies.any_for_numbers()
        strategies.random.seed(hash((self.seed, site)))
        return strategy, strategies.anywhere

    def size_strategy(self, strategies: Strategies, spread: int) -> Strategy:
        """An inner size, such as the length of each word, varies unless the style wants the most of everything."""
        varied = strategies.within(spread)
        if self.is_small and self.style != "anywhere":
            return varied
        if self.style == "mixed" and strategies.chance() < 0.3:
            return strategies.within(int(spread ** strategies.chance()) if spread < 2**60 else spread)
        is_first = True

        def pick(low: int, high: int) -> int:
            nonlocal is_first
            greatest = min(high, simplest(low, high) + spread)
            self.held_back = self.held_back or greatest < high
            value = greatest if is_first or self.style == "top" else varied(low, high)
            is_first = False
            return value

        return pick


class Probe(Plan):
    """Keeps every number small, except that the first few of the site `raised` are large."""

    def __init__(self, seed: int, scale: int, sizes: Set[int], raised: int | None, cap: int) -> None:
        super().__init__(float("inf"), cap)
        self.seed, self.scale, self.sizes, self.raised = seed, scale, sizes, raised

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        strategies = Strategies(hash((self.seed, site)), self.values)
        unit = unit_of(is_fraction)
        small = strategies.ever_wider()
        count = 0

        def pick(low: int, high: int) -> int:
            nonlocal count
            count += 1
            if site == self.raised and count <= 3:
                return min(high, 2 * simplest(low, high) + 200 * unit - count)
            if site in self.sizes:
                return min(high, simplest(low, high) + self.scale * unit) if count == 1 else small(low, high)
            return strategies.anywhere(low, high) if is_fraction and count > 1 else small(low, high)

        return pick, pick
