"""The exact largest square and rectangle in a mask, Cartesian trees, and the zigzag of fractions.

Bad input raises ValueError or TypeError. Other threads run while a call is solving.
"""

from . import _native
from ._fractions import fraction_at, fractions_at, index_of
from ._masks import Rect, largest_rect, largest_rects, largest_square
from ._trees import Tree, build_tree, traverse

__version__: str = _native.version
__all__ = [
    "Rect",
    "Tree",
    "build_tree",
    "fraction_at",
    "fractions_at",
    "index_of",
    "largest_rect",
    "largest_rects",
    "largest_square",
    "traverse",
]
