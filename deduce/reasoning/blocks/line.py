"""A line's blocks, packed from both ends, and what a solver can see in it."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN, Bound, Lengths, Packing, runs_in

_LINES_REMEMBERED = 4000


class Limit(NamedTuple):
    """A bound from one of the two packings. One that is `backward` numbers its blocks and cells from the far end."""

    bound: Bound
    is_backward: bool


class Idea(Enum):
    COMPLETE = auto()
    EXACT_FIT = auto()
    ANCHORED = auto()
    OVERLAP = auto()
    FULL_LENGTH = auto()
    OUT_OF_REACH = auto()
    SMALL_GAP = auto()
    TOO_LONG = auto()
    PUSHED_OUT = auto()


class Insight(NamedTuple):
    idea: Idea
    filled: Sequence[int] = ()
    cleared: Sequence[int] = ()
    # The blocks that it is about, or that could be at the `spot`.
    blocks: Sequence[int] = ()
    spot: range = range(0)
    limits: Sequence[Limit] = ()
    # The marks that it reads, besides those of its limits.
    marks: Sequence[int] = ()

    @property
    def effort(self) -> int:
        return sum(limit.bound.effort for limit in self.limits)


class Rivals(NamedTuple):
    """The blocks that are left for a spot, and the limits that keep the others away."""

    blocks: range
    limits: list[Limit]


class Line:
    def __init__(self, picture: str, lengths: Lengths) -> None:
        self.picture = picture
        self.lengths = lengths
        self.size = len(picture)
        self.blocks = range(len(lengths))
        self.forward = Packing(picture, lengths)

    @cached_property
    def backward(self) -> Packing:
        return Packing(self.picture[::-1], self.lengths[::-1])

    @cached_property
    def runs(self) -> list[range]:
        return [*runs_in(self.picture)]

    def least(self, block: int) -> int:
        return self.lengths[block] or 1

    def most(self, block: int) -> int:
        return self.lengths[block] or self.size

    def open(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if 0 <= cell < self.size and self.picture[cell] == UNKNOWN]

    def walls(self, cells: range) -> list[int]:
        """The clear cells at its two ends."""
        return [cell for cell in (cells.start - 1, cells.stop) if 0 <= cell < self.size and self.picture[cell] == CLEAR]

    def marked(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if self.picture[cell] == FILLED]

    def cell(self, index: int, is_backward: bool) -> int:
        """From a packing's numbering to the line's, or back."""
        return self.size - 1 - index if is_backward else index

    def block(self, index: int, is_backward: bool) -> int:
        return len(self.lengths) - 1 - index if is_backward else index

    def packing(self, is_backward: bool) -> Packing:
        return self.backward if is_backward else self.forward

    def packed(self, block: int, is_backward: bool) -> range:
        """Where it lies in one of the packings."""
        bound = self.packing(is_backward).bounds[self.block(block, is_backward)][-1]
        first, last = sorted(self.cell(end, is_backward) for end in (bound.start, bound.end))
        return range(first, last + 1)

    def reaching(self, block: int, cell: int, is_backward: bool) -> Limit | None:
        """Why the block gets at least as far as the cell, from one end."""
        bound = self.packing(is_backward).reaching(self.block(block, is_backward), self.cell(cell, is_backward))
        return Limit(bound, is_backward) if bound else None

    def beyond(self, block: int, cell: int, is_backward: bool) -> Limit | None:
        """Why the block lies wholly beyond the cell, from one end."""
        bound = self.packing(is_backward).starting_after(self.block(block, is_backward), self.cell(cell, is_backward))
        return Limit(bound, is_backward) if bound else None

    def rivals(self, first: int, last: int, matters: Callable[[int], bool]) -> Rivals | None:
        """None unless every block that `matters` starts after the cell `first` or ends before the cell `last`."""
        earlier: Limit | None = None
        start = 0
        for block in filter(matters, self.blocks):
            if later := self.beyond(block, first, False):
                return Rivals(range(start, block), [*filter(None, [earlier]), later])
            if not (earlier := self.beyond(block, last, True)):
                return None
            start = block + 1
        return Rivals(range(start, len(self.lengths)), [*filter(None, [earlier])])

    def marks_of(self, limit: Limit) -> list[int]:
        return [self.cell(cell, limit.is_backward) for link in limit.bound.links() for cell in link.cells]


line_of = lru_cache(_LINES_REMEMBERED)(Line)
