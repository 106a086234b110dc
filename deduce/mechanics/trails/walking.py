"""The trails that written digits lay down once the compass is known, with no need for a step to be marked."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import has
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, PATTERN, Clause, Place, Role, Series, Words
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.layers import NINE, POINT_NAMES, bearing


class Misstep(NamedTuple):
    """What a trail does wrong at its last cell, as a `verb` and the `rest` of a clause."""

    trail: list[int]
    verb: str
    rest: Words
    # The other trail that it meets, if any.
    met: Sequence[int] = ()
    rules: Sequence[str] = ()


class Walk:
    """The trails as far as the digits go, or up to the first `misstep`."""

    def __init__(self, board: TrailBoard, values: Sequence[int]) -> None:
        self._board = board
        self._compass = values[board.compass]
        self._digits = values[board.digit.start : board.digit.stop]
        self._trail_at: dict[int, list[int]] = {}
        self._trail_over: dict[tuple[int, int], list[int]] = {}
        self.trails: list[list[int]] = []
        self.misstep: Misstep | None = None
        for circle in board.circles:
            if self._digits[circle] not in (OPEN, NINE) and not self.misstep:
                self._lay(circle)

    @property
    def is_whole(self) -> bool:
        if self.misstep or any(self._digits[circle] == OPEN for circle in self._board.circles):
            return False
        return all(len(trail) > self._digits[trail[0]] for trail in self.trails)

    def _lay(self, circle: int) -> None:
        trail = [circle]
        self.trails.append(trail)
        while len(trail) <= self._digits[circle] and self._digits[trail[-1]] != OPEN and not self.misstep:
            self.misstep = self._step(trail)

    def _step(self, trail: list[int]) -> Misstep | None:
        """Adds a cell to the trail, or says why it can't."""
        board, cell = self._board, trail[-1]
        if self._digits[cell] == NINE:
            return Misstep(trail, "meet", "a 9 before its end")
        way = bearing(self._compass, self._digits[cell])
        target = board.around[cell][way]
        if target is None:
            return Misstep(trail, f"go {POINT_NAMES[way]} off", "the grid")
        if target in board.circles:
            return Misstep(trail, f"go {POINT_NAMES[way]} into", board.circle_place(target, BLOCKER))
        if met := self._trail_at.get(target):
            return Misstep(trail, f"go {POINT_NAMES[way]} into", self._other(met, trail), met)
        middle = board.grid.midpoint(cell, target)
        met = self._trail_over.get(middle)
        if met and not (met is trail and board.may_cross_itself):
            return Misstep(trail, "cross", self._other(met, trail), met, [board.crossing_rule(cell, way)])
        self._trail_over[middle] = self._trail_at[target] = trail
        trail.append(target)
        return None

    def _other(self, met: list[int], trail: list[int]) -> Words:
        return "itself" if met is trail else self.place([met], BLOCKER)

    def _steering(self, trails: Sequence[Sequence[int]]) -> list[int]:
        """The cells whose digits lay these trails."""
        cells = (cell for trail in trails for cell in trail[: self._digits[trail[0]]])
        return [cell for cell in cells if self._digits[cell] != OPEN]

    def place(self, trails: Sequence[Sequence[int]], role: Role) -> Place:
        """Their steps may not be marked, so a picture draws them as supposed."""
        board = self._board
        place = Place(
            "the trails",
            role,
            cells=tuple(cell for trail in trails for cell in trail),
            variables=tuple(board.digit[cell] for cell in self._steering(trails)),
            is_plural=True,
            supposed=tuple(step for trail in trails for step in board.steps_along(trail)),
        )
        return place.called(board.trail_place(trails[0]).name) if len(trails) == 1 else place

    def _cite_digits(self, cells: Sequence[int]) -> Grounds:
        board = self._board
        digits = (has(board.digit[cell], self._digits[cell]) for cell in cells)
        return Grounds([has(board.compass, self._compass), *digits])

    def cite_whole(self) -> Grounds:
        """That these are all the trails."""
        return self._cite_digits([*self._steering(self.trails), *self._board.circles]) + self._board.every_cell

    def cite_laid(self, trails: Sequence[Sequence[int]]) -> Grounds:
        on_the_way = self._board.citing(cell for trail in trails for cell in trail)
        return self._cite_digits(self._steering(trails)) + on_the_way

    def cite_misstep(self, misstep: Misstep) -> Grounds:
        trails = [trail for trail in (misstep.met, misstep.trail) if trail]
        return self.cite_laid(trails) + Grounds(rules=misstep.rules)

    def going_wrong(self, misstep: Misstep) -> Words:
        trail, last = self.place([misstep.trail], PATTERN), misstep.trail[-1]
        wrong = Clause(trail, misstep.verb, misstep.rest)
        if len(misstep.trail) == 1:
            return wrong
        return Series([Clause(trail, "run", "to", self._board.cell_place(last, PATTERN)), wrong], "and then")
