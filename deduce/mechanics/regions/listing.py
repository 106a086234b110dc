"""Lists layouts. A layout is one way for a whole region to lie, as a set of cells."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.reasoning.groups import Group

# Up to this size, every layout round a cell is listed once and for all.
_LARGEST_TABLED = 8
_MOST_ROOM_TO_LIST = 20


class ShapeRule(NamedTuple):
    """Something more that a region's shape must obey. Each part is given the region's anchor."""

    holds: Callable[[int, int], bool]
    name: Callable[[int], str]


class Lister:
    def __init__(self, sets: CellSets) -> None:
        self._sets = sets
        self._size = sets.grid.columns
        self.is_tabled = self._size <= _LARGEST_TABLED
        # Mechanics add to these two: the rules, and the cells that the board itself gives each to a different region.
        self.shape_rules: list[ShapeRule] = []
        self.reserved = 0
        self._grown = lru_cache(maxsize=1000)(self._grow)

    def open_ground(self, anchor: int) -> int:
        """The cells that the board itself leaves to a region."""
        return self._sets.everywhere & ~self.reserved | self._sets.bit[anchor]

    def every_layout(self, region: Group) -> list[int] | None:
        """Whatever the marks, if it `is_tabled`; or else within the region's reach. None if there are far too many."""
        if self.is_tabled:
            return self._grown(region.anchor, self.open_ground(region.anchor))
        return self._grown(region.anchor, region.reach) if region.reach.bit_count() <= _MOST_ROOM_TO_LIST else None

    def _grow(self, anchor: int, within: int) -> list[int]:
        layouts = self._sets.grown(self._sets.bit[anchor], within, self._size)
        return [layout for layout in layouts if all(rule.holds(anchor, layout) for rule in self.shape_rules)]
