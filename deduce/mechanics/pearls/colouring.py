"""Crossing parity for a rim that cuts across white pearls.

The loop goes straight through a white pearl, so of two of its gaps at right angles, exactly one has a line. A rim that
passes over both is crossed once there. In terms of colours: the pearl's opposite corners differ.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, LEFT, RIGHT, UP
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
                up, right, down, left = pearl.first_edges((UP, RIGHT, DOWN, LEFT))
                for ways in (((up, right), (left, down)), ((up, left), (right, down))):
                    one, other = set(links.faces[ways[0][0]]) ^ set(links.faces[ways[0][1]])
                    self._diagonals.append(_Diagonal(pearl, (one, other), ways))

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        diagonals_at: dict[int, list[_Diagonal]] = {}
        for diagonal in self._diagonals:
            if all(values[edge] == OPEN for edge in diagonal.pearl.core):
                sides.relate(*diagonal.corners, 1)
                for corner in diagonal.corners:
                    diagonals_at.setdefault(corner, []).append(diagonal)
        for edge, faces in links.faces.items():
            if values[edge] == OPEN and sides.are_related(*faces) and (rim := self._rim(values, diagonals_at, edge)):
                crossings = sum(values[gap] for gap in rim.settled) + len(rim.pearls)
                load = Load(cases=len(rim.pearls), length=len(rim.settled) + len(rim.beside_pearls))
                yield Finding([has(edge, LINE if crossings % 2 else EMPTY)], partial(self._argue, edge, rim), load)

    def _rim(self, values: Sequence[int], diagonals_at: dict[int, list[_Diagonal]], edge: int) -> _Rim | None:
        steps = self._cheapest_walk(values, diagonals_at, *self._links.faces[edge])
        diagonals = [step for step in steps if isinstance(step, _Diagonal)]
        if not 0 < len(diagonals) <= MOST_CASES:
            return None
        for ways in product(*(diagonal.ways for diagonal in diagonals)):
            gaps = [gap for way in ways for gap in way]
            # A gap that the walk passed over twice would be no part of the rim.
            if len({edge, *gaps}) == 1 + len(gaps):
                return _Rim([step for step in steps if isinstance(step, int)], [d.pearl for d in diagonals], gaps)
        return None

    def _cheapest_walk(
        self, values: Sequence[int], diagonals_at: dict[int, list[_Diagonal]], start: int, goal: int
    ) -> list[int | _Diagonal]:
        """By Dijkstra's method, over settled gaps and diagonals."""
        walks: dict[int, list[int | _Diagonal]] = {start: []}
        costs, queue = {start: 0}, [(0, start)]
        while (face := heappop(queue)[1]) != goal:
            steps: list[tuple[int | _Diagonal, int]] = [
                (gap, other) for gap, other in self._links.round_face[face] if values[gap] != OPEN
            ]
            steps += [(diagonal, other) for diagonal in diagonals_at.get(face, ()) for other in diagonal.corners]
            for step, other in steps:
                cost = costs[face] + (1 if isinstance(step, int) else _PEARL_COST)
                if other not in costs or cost < costs[other]:
                    costs[other], walks[other] = cost, [*walks[face], step]
                    heappush(queue, (cost, other))
        return walks[goal]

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
