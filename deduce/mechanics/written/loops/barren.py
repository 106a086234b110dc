"""Remembers whose cases led nowhere, so that they are not sketched again until a mark changes near them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from deduce.board.edges import Edges
from deduce.mechanics.loop.cases import Listing
from deduce.mechanics.loop.sketch import Sketch


class Topic(NamedTuple):
    """A cell, clue or area, known by its `key`, and the ways to list its cases, the simplest first."""

    key: object
    cells: Iterable[int]
    listings: Callable[[], Iterable[Listing]]


class _Seen(NamedTuple):
    """The marks that were read, and where the lines through the cells that were drawn at have their other ends."""

    marks_of: Callable[[Sequence[int]], object]
    marks: object
    ends_of: Callable[[Sequence[int]], object]
    ends: object


class Barren:
    """`reads_at` gives the variables that a sketch may read when it draws at a cell."""

    def __init__(self, links: Edges, reads_at: Callable[[int], set[int]]) -> None:
        self._links = links
        self._reads_at = cache(reads_at)
        self._seen: dict[object, _Seen] = {}

    def has(self, topic: Topic, values: Sequence[int], far: Sequence[int]) -> bool:
        seen = self._seen.get(topic.key)
        return seen is not None and seen.marks_of(values) == seen.marks and seen.ends_of(far) == seen.ends

    def add(self, topic: Topic, sketches: Sequence[Sketch], values: Sequence[int], far: Sequence[int]) -> None:
        # A line anywhere on the grid could make such a loop too short.
        if any(sketch.may_be_whole for sketch in sketches):
            return
        ends = self._links.ends
        cells = {cell for sketch in sketches for edge in sketch.marks for cell in ends.get(edge, ())}.union(topic.cells)
        if read := set[int]().union(*map(self._reads_at, cells)):
            marks_of, ends_of = itemgetter(*read), itemgetter(*cells)
            self._seen[topic.key] = _Seen(marks_of, marks_of(values), ends_of, ends_of(far))
