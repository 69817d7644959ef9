from __future__ import annotations

import operator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native


def _hexadecimal(name: str, number: int) -> str:
    if operator.index(number) < 1:
        raise ValueError(f"the {name} must be 1 or more")
    return f"{operator.index(number):x}"


def fraction_at(index: int) -> tuple[int, int]:
    """The numerator and denominator at an index of any size in 1/1, 1/2, 2/1, 3/1, 2/2, ..., counting from 1."""
    numerator, denominator = _native.fraction_in_hex(_hexadecimal("index", index))
    return int(numerator, 16), int(denominator, 16)


def index_of(numerator: int, denominator: int) -> int:
    """The inverse of fraction_at()."""
    return int(_native.index_in_hex(_hexadecimal("numerator", numerator), _hexadecimal("denominator", denominator)), 16)


def fractions_at(indices: ArrayLike) -> NDArray[np.uint64]:
    """fraction_at() for each 64-bit index. The result has one more axis, of the numerator and the denominator."""
    # Left to itself, NumPy makes floats of a list with integers on both sides of 2**63.
    array = indices if isinstance(indices, np.ndarray) else np.array(indices, dtype=object)
    if array.dtype.kind not in "iu" and not all(isinstance(index, (int, np.integer)) for index in array.flat):
        raise TypeError("the indices must be integers")
    if array.size > 0 and array.dtype.kind != "u" and not 1 <= int(array.min()) <= int(array.max()) < 2**64:
        raise ValueError("the indices must be from 1 to 2**64 - 1; fraction_at() takes any size")
    fractions = np.empty((*array.shape, 2), np.uint64)
    _native.fill_fractions(np.require(array, np.uint64, ["C", "A"]), fractions)
    return fractions
