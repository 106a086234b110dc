"""Where a ball is sure to go, by the walls and crosses alone."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Place, Words
from deduce.mechanics.balls.spots import Spot
from deduce.reasoning.citing import settled


class _Arrival(NamedTuple):
    before: Spot
    edges: Sequence[int]


class Descent:
    """A ball, followed for as long as the marks are certain, or until it has dropped more than `rows`."""

    def __init__(self, start: Spot, rows: int, values: Sequence[int]) -> None:
        self._start = start
        self._arrivals: dict[Spot, _Arrival] = {}
        # The marks that shut its other ways, and whether they leave none in doubt.
        self._stoppers: list[int] = []
        self._is_certain = True
        self._depth = 0
        self._deepest = [start]
        while self._depth <= rows and (onward := self._one_row_down(values)):
            self._arrivals.update(onward)
            self._deepest = list(onward)
            self._depth += 1
        self.is_too_far = self._depth > rows
        self.is_wrong = self.is_too_far or (self._depth < rows and self._is_certain)

    def _one_row_down(self, values: Sequence[int]) -> dict[Spot, _Arrival]:
        onward = {}
        for spot in self._deepest:
            if not spot.below:
                # Unless this is the frame, it is further than any printed ball goes, and nothing is laid out.
                self._is_certain &= not spot.room
            elif values[spot.floor] == EMPTY:
                onward[spot.below] = _Arrival(spot, [spot.floor])
            elif values[spot.floor] == OPEN:
                self._is_certain = False
            else:
                for slope in spot.slopes:
                    if values[slope.side] == LINE:
                        self._stoppers.append(slope.side)
                    elif values[slope.flat] == LINE:
                        self._stoppers.append(slope.flat)
                    elif values[slope.cliff] == EMPTY:
                        self._stoppers.append(slope.cliff)
                    elif values[slope.cliff] == LINE:
                        onward[slope.landing] = _Arrival(spot, [spot.floor, slope.cliff])
                    else:
                        self._is_certain = False
        return onward

    def _passed(self) -> list[Spot]:
        """One route is enough to go too far, but all of them must fall short."""
        if not self.is_too_far:
            return [self._start, *self._arrivals]
        route = self._deepest[:1]
        while route[0] in self._arrivals:
            route.insert(0, self._arrivals[route[0]].before)
        return route

    def edges(self) -> list[int]:
        """Those whose marks make the drop wrong."""
        if self.is_too_far:
            return [edge for spot in self._passed()[1:] for edge in self._arrivals[spot].edges]
        return [*self._stoppers, *(spot.floor for spot in self._passed() if spot.below)]

    def grounds(self, state: State) -> Grounds:
        """Marks that are only supposed are left out."""
        edges = self.edges()
        return Grounds(settled(state, edges), rules=[r for spot in self._passed() for r in spot.cliff_rules(edges)])

    def words(self, ball: Words, dropped: int = 0) -> Words:
        """The ball may have `dropped` some rows on its way to the start."""
        edges, end, total = tuple(self.edges()), self._deepest[0], dropped + self._depth
        if self.is_too_far:
            there = Place(end.name, PATTERN, tuple(spot.cell for spot in self._passed()[1:]), edges)
            return Clause(ball, "reach", there, f", a drop of {total}")
        if not total:
            return Clause(ball, "be", Place("stuck", BLOCKER, variables=edges), "on a floor with no cliff")
        return Clause(ball, "drop", f"only {total}, to", Place(end.name, BLOCKER, (end.cell,), edges))
