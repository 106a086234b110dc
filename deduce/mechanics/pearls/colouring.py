"""Crossing parity for a rim that cuts across white pearls.

The loop goes straight through a white pearl, so of two of its gaps at right angles, exactly one has a line. A rim that
passes over both is crossed once there. In terms of colours: the pearl's opposite corners differ.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, plural
from deduce.engine.facts import Fact, has
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, Clause, Phrase, Place, Series
from deduce.mechanics.loop.parity import even_crossings
from deduce.mechanics.loop.sides import Sides
from deduce.mechanics.pearls.mechanic import Pearl, Pearls
from deduce.reasoning.citing import settled

# A reader would sooner follow this many gaps than count one pearl.
_PEARL_COST = 8


class _Diagonal(NamedTuple):
    """From one corner of a white pearl to the opposite one. Each of the two `ways` round it passes over two gaps."""

    pearl: Pearl
    corners: tuple[int, int]
    ways: tuple[tuple[int, int], ...]


class _Rim(NamedTuple):
    """All but its one open gap."""

    settled: list[int]
    pearls: list[Pearl]
    beside_pearls: list[int]


class PearlColouring(Technique):
    def __init__(self, pearls: Pearls) -> None:
        self._links = links = pearls.links
        self._rule = pearls.course.rule
        self._diagonals: list[_Diagonal] = []
        for pearl in pearls.clues:
            if pearl.is_white and all(pearl.legs):
                up, right, down, left = pearl.first_edges(DIRECTIONS)
                for one_way, other_way in (((up, right), (left, down)), ((up, left), (right, down))):
                    first, second = one_way
                    start, end = set(links.faces[first]) ^ set(links.faces[second])
                    self._diagonals.append(_Diagonal(pearl, (start, end), (one_way, other_way)))

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        # For each face, its diagonals with the face at their other end.
        diagonals_at: defaultdict[int, list[tuple[_Diagonal, int]]] = defaultdict(list)
        for diagonal in self._diagonals:
            if all(values[edge] == OPEN for edge in diagonal.pearl.core):
                start, end = diagonal.corners
                sides.relate(start, end, differ=1)
                diagonals_at[start].append((diagonal, end))
                diagonals_at[end].append((diagonal, start))
        for edge, (one, other) in links.faces.items():
            if values[edge] != OPEN or not sides.are_related(one, other):
                continue
            walk = sides.cheapest_walk(one, other, diagonals_at.__getitem__, _PEARL_COST)
            if rim := self._rim(edge, walk[::-1]):
                crossings = sum(values[gap] for gap in rim.settled) + len(rim.pearls)
                load = Load(cases=len(rim.pearls), length=len(rim.settled) + len(rim.beside_pearls))
                yield Finding([has(edge, LINE if crossings % 2 else EMPTY)], partial(self._argue, edge, rim), load)

    def _rim(self, edge: int, steps: Sequence[int | _Diagonal]) -> _Rim | None:
        """The steps lead from one side of the open edge round to the other."""
        diagonals = [step for step in steps if isinstance(step, _Diagonal)]
        if not 0 < len(diagonals) <= MOST_CASES:
            return None
        for ways in product(*(diagonal.ways for diagonal in diagonals)):
            gaps = [gap for way in ways for gap in way]
            # A gap that the walk passed over twice would be no part of the rim.
            if len({edge, *gaps}) == 1 + len(gaps):
                marked = [step for step in steps if isinstance(step, int)]
                return _Rim(marked, [diagonal.pearl for diagonal in diagonals], gaps)
        return None

    def _pearls_with_their_gaps(self, rim: _Rim) -> Iterator[Place]:
        """Where two are side by side, a reader must be told which of them the gap between is counted for."""
        links, cells = self._links, {pearl.cell for pearl in rim.pearls}
        for index, pearl in enumerate(rim.pearls):
            gaps = rim.beside_pearls[2 * index : 2 * index + 2]
            is_alone = cells.isdisjoint(links.grid.neighbours(pearl.cell))
            yield Place(pearl.clue, CLUE, (pearl.cell,), aside="" if is_alone else links.ways(pearl.cell, gaps, "or"))

    def _argue(self, edge: int, rim: _Rim, state: State, _: Sequence[Fact]) -> Argument:
        drawn = sum(state.placed[gap] for gap in rim.settled)

        def account(shown: Sequence[Fact]) -> Account:
            cells = Series(self._pearls_with_their_gaps(rim))
            is_several = len(rim.pearls) > 1
            pearls = Phrase(f"the white {plural(len(rim.pearls), 'pearl')} at", cells, is_plural=is_several)
            why = "each, having" if is_several else ", having"
            adds = Clause(pearls, "add", "exactly one", why, "two gaps on the rim at right angles")
            return even_crossings(self._links, [edge, *rim.settled, *rim.beside_pearls], drawn, adds, shown[0])

        marks = Grounds(settled(state, rim.settled), rules=[self._rule])
        return Argument(marks + Grounds.of(pearl.grounds for pearl in rim.pearls), account)
