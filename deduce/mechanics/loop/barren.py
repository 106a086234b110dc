"""Remembers whose cases led nowhere, so that they are not sketched again until a mark changes near them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from deduce.board.edges import Edges
from deduce.mechanics.loop.sketch import Sketch


class _Seen(NamedTuple):
    """The marks that were read, and where the lines through the nodes that were drawn at have their other ends."""

    marks_of: Callable[[Sequence[int]], object]
    marks: object
    ends_of: Callable[[Sequence[int]], object]
    ends: object


class Barren:
    """`reads_at` gives the variables that a sketch may read when it draws at a node."""

    def __init__(self, links: Edges, reads_at: Callable[[int], set[int]]) -> None:
        self._links = links
        self._reads_at = cache(reads_at)
        self._seen: dict[object, _Seen] = {}

    def has(self, key: object, values: Sequence[int], far: Sequence[int]) -> bool:
        seen = self._seen.get(key)
        return seen is not None and seen.marks_of(values) == seen.marks and seen.ends_of(far) == seen.ends

    def add(
        self, key: object, nodes: Iterable[int], sketches: Sequence[Sketch], values: Sequence[int], far: Sequence[int]
    ) -> None:
        """The `key` is a cell, clue or area, and `nodes` are its own."""
        # A line anywhere on the grid could make such a loop too short.
        if any(sketch.may_be_whole for sketch in sketches):
            return
        ends = self._links.ends
        drawn_at = {node for sketch in sketches for edge in sketch.marks for node in ends.get(edge, ())}.union(nodes)
        if read := set[int]().union(*map(self._reads_at, drawn_at)):
            marks_of, ends_of = itemgetter(*read), itemgetter(*drawn_at)
            self._seen[key] = _Seen(marks_of, marks_of(values), ends_of, ends_of(far))
