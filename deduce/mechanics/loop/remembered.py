"""Remembers where each topic's cases led, so that they are not sketched again until a mark changes near them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from deduce.engine.facts import union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.loop.sketch import Sketch
from deduce.mechanics.loop.strands import Course
from deduce.reasoning.digitsets import mask_of


class Weighed(NamedTuple):
    findings: Sequence[Finding]
    # Masks of the variables that were read, and of the nodes whose lines were followed to their other ends.
    read: int
    drawn_at: int


def _differing(values: Sequence[int], before: Sequence[int]) -> list[int]:
    return [*compress(count(), map(ne, values, before))]


class Remembered:
    """`reads_at` gives the variables that a sketch may read when it draws at a node, or asks about it."""

    def __init__(self, course: Course, reads_at: Callable[[int], set[int]]) -> None:
        self._course = course
        self._reads_at = cache(lambda node: mask_of(reads_at(node)))
        # It all holds for these marks and ends.
        self._weighed: dict[object, Weighed] = {}
        self._values: list[int] = []
        self._far: list[int] = []

    def standing(self, state: State) -> Mapping[object, Weighed]:
        """What still holds, by topic. What a trial supposes will not last, so it makes nothing be forgotten."""
        far = self._course.ends(state).far
        marked = _differing(state.placed, self._values)
        standing = {}
        if all(self._values[variable] == OPEN for variable in marked):
            changed, moved = mask_of(marked), mask_of(_differing(far, self._far))
            standing = {
                key: weighed
                for key, weighed in self._weighed.items()
                if not (weighed.read & changed or weighed.drawn_at & moved)
            }
        if state.supposed_from is None:
            self._weighed, self._values, self._far = standing, state.placed.copy(), far.copy()
        return standing

    def add(self, key: object, nodes: Iterable[int], sketches: Sequence[Sketch], findings: Sequence[Finding]) -> None:
        """For the state last asked about, outside a trial. The `key` is a cell, clue or area, with its `nodes`."""
        # A line anywhere on the grid could make such a loop too short, or change what is said of it.
        if any(sketch.may_be_whole or (findings and sketch.may_cite_afar) for sketch in sketches):
            return
        ends = self._course.links.ends
        marked = {edge for sketch in sketches for edge in sketch.marks}
        drawn_at = {node for edge in marked for node in ends.get(edge, ())}.union(nodes)
        if read := union(map(self._reads_at, drawn_at.union(*(sketch.asked_at for sketch in sketches)))):
            self._weighed[key] = Weighed(findings, read | mask_of(marked), mask_of(drawn_at))
