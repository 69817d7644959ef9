"""Stands in for Python's `random`, so that each number that a generator draws comes from a plan."""

from __future__ import annotations

import contextlib
import functools
import itertools
import operator
import random
import sys
from collections.abc import Iterator, MutableSequence, Sequence
from types import CodeType
from typing import Any

from puri_plans import FRACTION_STEPS, Plan
from puri_strategies import Strategy

Random = random.Random
LIMB = 10**18  # a draw must fit 64 bits


class Unsteerable(BaseException):
    """The generator counts on getting the same numbers twice."""


class Steering:
    """The state of one case."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.by_site: dict[int, Strategy] = {}
        self.by_offsets: dict[tuple[int, ...], Strategy] = {}  # the same, quicker to look up
        self.seeds: dict[str, int] = {}  # how many draws had been made when each was given


current: Steering


def source_position(code: CodeType, offset: int) -> int:
    """Since Python 3.11, the offset at which a frame waits for a call moves as the code warms up."""
    if sys.version_info < (3, 11):
        return hash((code.co_firstlineno, offset))
    return hash(tuple(part or 0 for part in next(itertools.islice(code.co_positions(), offset // 2, None))))


@functools.cache
def site_of(*codes_and_offsets: Any) -> int:
    return hash(tuple(map(source_position, codes_and_offsets[::2], codes_and_offsets[1::2]))) % 2**31


def drawer(is_fraction: bool = False) -> Strategy:
    """The strategy for the place in the generator that asks. Many generators ask through one helper function, so a
    site is that place together with its two callers."""
    frame: Any = sys._getframe(2)
    above = frame.f_back
    key = (frame.f_code.co_firstlineno, frame.f_lasti, above.f_lasti, above.f_back.f_lasti)
    found = current.by_offsets.get(key)
    if found is None:
        top = above.f_back
        site = site_of(frame.f_code, key[1], above.f_code, key[2], top.f_code, key[3])
        if site not in current.by_site:
            current.by_site[site] = current.plan.drawer_for(site, is_fraction)
        found = current.by_offsets[key] = current.by_site[site]
    return found


def in_limbs(draw: Strategy, width: int) -> int:
    """A number below `width`, however large."""
    value, place, is_at_limit = 0, 1, True
    while place * LIMB < width:
        place *= LIMB
    while place:
        greatest = (width - 1) // place % LIMB if is_at_limit else LIMB - 1
        limb = draw(0, greatest)
        value, is_at_limit, place = value * LIMB + limb, is_at_limit and limb == greatest, place // LIMB
    return value


def between(draw: Strategy, low: int, high: int) -> int:
    if low > high:
        raise ValueError(f"empty range from {low} to {high}")
    if max(-low, high) < 2**63:
        return draw(low, high)
    if low >= 0:
        return low + in_limbs(draw, high - low + 1)
    if high > 0 and draw(0, 1) == 0:
        return in_limbs(draw, high + 1)
    return min(high, 0) - in_limbs(draw, min(high, 0) - low + 1)


def whole(number: Any) -> int:
    """Until Python 3.12, a bound could be written 1e5."""
    if isinstance(number, float) and number.is_integer() and sys.version_info < (3, 12):
        return int(number)
    return operator.index(number)


def size_of(items: Any) -> int:
    """In a browser, len() stops at 31 bits."""
    return (items.index(items[-1]) + 1 if items else 0) if isinstance(items, range) else len(items)


class SteeredRandom(Random):
    """What is not here, such as gauss() and uniform(), is built on random() by the base class."""

    def __init__(self, x: Any = None) -> None:
        self.gauss_next = None
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        drawn = len(current.plan.values)
        if a is not None and current.seeds.setdefault(repr(a), drawn) != drawn:
            raise Unsteerable

    def setstate(self, state: Any) -> None:
        raise Unsteerable

    def random(self) -> float:
        """Never 0. The real one all but never is, and generators divide by it."""
        return drawer(is_fraction=True)(1, FRACTION_STEPS - 1) / FRACTION_STEPS

    def getrandbits(self, k: int, /) -> int:
        return between(drawer(), 0, (1 << k) - 1)

    def randint(self, a: int, b: int) -> int:
        if type(a) is int and type(b) is int and -LIMB <= a <= b <= LIMB:
            return drawer()(a, b)
        return between(drawer(), whole(a), whole(b))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None and type(start) is int and 0 < start <= LIMB:
            return drawer()(0, start - 1)
        start, stop = (0, whole(start)) if stop is None else (whole(start), whole(stop))
        if step == 1:
            return between(drawer(), start, stop - 1)
        step = whole(step)
        last = -((start - stop) // step) - 1
        return min(start, start + step * last) + abs(step) * between(drawer(), 0, last)

    def choice(self, seq: Any) -> Any:
        if not size_of(seq):
            raise IndexError("cannot choose from an empty sequence")
        if isinstance(seq, range) and seq.step == 1:
            return between(drawer(), seq.start, seq.stop - 1)
        return seq[drawer()(0, len(seq) - 1)]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
        if weights is not None or cum_weights is not None or not len(population):
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        draw, last = drawer(), len(population) - 1
        return [population[draw(0, last)] for _ in range(k)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        draw, last = drawer(), len(x) - 1
        for i in range(last):
            j = i + draw(0, last - i)
            x[i], x[j] = x[j], x[i]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """The start of a shuffle. The library's way retries, which equal numbers would never end."""
        if counts is not None or not isinstance(population, (range, list, Sequence)):
            return super().sample(population, k, counts=counts)  # it refuses, or comes back with a range
        size = size_of(population)
        if not 0 <= k <= size:
            raise ValueError("sample larger than population, or negative")
        draw, last = drawer(), size - 1
        moved: dict[int, int] = {}
        chosen = []
        for i in range(k):
            j = i + draw(0, last - i)
            chosen.append(population[moved.get(j, j)])
            moved[j] = moved.get(i, i)
        return chosen


SHARED = SteeredRandom.__new__(SteeredRandom)
ORIGINALS = {name: getattr(random, name) for name in random.__all__}
REPLACEMENTS = {name: getattr(SHARED, name) for name in ORIGINALS if hasattr(SHARED, name)} | {"Random": SteeredRandom}


@contextlib.contextmanager
def steered_by(plan: Plan) -> Iterator[None]:
    global current
    current = Steering(plan)
    SHARED.gauss_next = None
    vars(random).update(REPLACEMENTS)
    try:
        yield
    finally:
        vars(random).update(ORIGINALS)
