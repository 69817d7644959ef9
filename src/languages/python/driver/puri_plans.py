"""A plan gives each call site its strategy for one case."""

from __future__ import annotations

from collections.abc import Iterable, Set

from puri_strategies import Strategies, Strategy, simplest

FRACTION_STEPS = 10**15
KIND_BITS = 16


class Abandoned(BaseException):
    """The generator has drawn or printed more than this case allows."""


class Plan:
    """After `fallback_after` numbers, each site changes to its fallback. That is plain chance, which ends a loop that
    waits for a new number. After `cap` numbers, the run is abandoned."""

    def __init__(self, fallback_after: float, cap: float) -> None:
        self.fallback_after, self.cap = fallback_after, cap
        self.values: list[int] = []
        self.sites: list[int] = []
        self.can_grow = False

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        """The site's strategy and its fallback."""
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
    """The sites that set the size go up to a scale, and the others follow a style.

    A site's strategy depends on its place in the order of first calls, not on its number, which differs between
    versions of Python.
    """

    def __init__(self, seed: int, style: str, scale: int, sizes: Set[int], usual: int, cap: int) -> None:
        self.is_small = style in ("tiny", "chance") or scale <= 20
        fallback_after = (cap / 8 if self.is_small else 2 * usual + 50) if cap else float("inf")
        super().__init__(fallback_after, cap or float("inf"))
        self.seed, self.style, self.scale, self.sizes = seed, style, scale, sizes
        self.strategies = Strategies(2 * seed + (style == "chance"), self.values)
        # These come first, so that they are the same at any scale. Now and then all sites get one kind of strategy, as
        # for an input that is at the top in every respect.
        self.kinds = self.strategies.random.getrandbits(KIND_BITS * (1 if self.strategies.chance() < 0.25 else 16))
        self.later_kinds = 0

    def next_kind(self) -> int:
        self.later_kinds, kind = divmod(self.later_kinds or self.kinds, 1 << KIND_BITS)
        return kind

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        strategies = self.strategies
        if site in self.sizes:
            spread = self.scale * unit_of(is_fraction)
            return self.size_strategy(strategies, spread), strategies.within(spread)
        if self.scale == 0:
            return simplest, strategies.ever_wider()
        return self.value_strategy(is_fraction), strategies.anywhere

    def value_strategy(self, is_fraction: bool) -> Strategy:
        strategies = self.strategies
        if self.style == "chance":
            return strategies.anywhere if self.values else strategies.stepping_through(self.seed)
        if self.style not in ("tiny", "mixed"):
            return strategies.named(self.style)
        if is_fraction:
            return strategies.any_for_fractions(self.next_kind())
        if self.style == "tiny":
            return strategies.within(strategies.anywhere(1, 2 * self.scale))
        return strategies.any_for_numbers(self.next_kind())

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
            self.can_grow = self.can_grow or greatest < high
            value = greatest if is_first or self.style == "top" else varied(low, high)
            is_first = False
            return value

        return pick


class Probe(Plan):
    """Keeps every number small, except that the first few of the site `raised` are large."""

    def __init__(self, seed: int, scale: int, sizes: Set[int], raised: int | None, cap: int) -> None:
        super().__init__(float("inf"), cap)
        self.seed, self.scale, self.sizes, self.raised = seed, scale, sizes, raised
        self.site_count = 0

    def strategies_for(self, site: int, is_fraction: bool) -> tuple[Strategy, Strategy]:
        self.site_count += 1
        strategies = Strategies(1000 * self.seed + self.site_count, self.values)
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
