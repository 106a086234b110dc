"""Lists all the ways in which one trail could run, as far as its end or a dead end."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import lacks, variable_of
from deduce.engine.words import BLOCKER, Phrase, Place, Series
from deduce.mechanics.trails.board import Limit
from deduce.mechanics.trails.layers import NINE, OFF, bearing
from deduce.mechanics.trails.progress import Block, Kind, Progress
from deduce.reasoning.cases import Fault, Outcome

_EARLY_NINE = Block.plain("meet a 9 too soon")
_ITSELF = Block.plain("run into itself")
_MOST_HARMS_TOLD = 2


class Route(NamedTuple):
    """It has a digit for each cell but the last. A dead end has a `fault`, and a reservation only its circle."""

    compass: int
    cells: tuple[int, ...]
    digits: tuple[int, ...]
    fault: Fault | None = None

    @property
    def steering(self) -> dict[int, int]:
        """Its digits, by their cells."""
        return dict(zip(self.cells, self.digits, strict=False))


class Supposition(NamedTuple):
    cell: int
    digit: int


class RouteSearch:
    """With `is_citing`, it gathers in `grounds` why there is no other route."""

    def __init__(self, progress: Progress, trail: int, supposed: Supposition | None, is_citing: bool = False) -> None:
        self._progress = progress
        self._board = progress.board
        self._trail = trail
        self._supposed = supposed
        self._is_citing = is_citing
        self.grounds: list[Grounds] = []

    def routes(self, compasses: Sequence[int]) -> Iterator[Route]:
        for compass in compasses:
            yield from self._onward(Route(compass, (self._board.circle_of(self._trail),), ()))

    def _onward(self, route: Route) -> Iterator[Route]:
        cell = route.cells[-1]
        if route.digits and len(route.digits) == route.digits[0]:
            goes_on = cell in self._progress.way_from
            yield route._replace(fault=partial(self._ending_early, cell)) if goes_on else route
            return
        digits, blocks = self._digits(route), []
        for digit in digits:
            if block := self._block(route, digit):
                blocks.append(block)
            elif digit == NINE:
                yield route
            else:
                target = self._board.target(cell, bearing(route.compass, digit))
                longer = Route(route.compass, (*route.cells, target), (*route.digits, digit))
                if overfull := self._overfull(longer):
                    yield longer._replace(fault=overfull)
                else:
                    yield from self._onward(longer)
        if len(blocks) == len(digits):
            yield route._replace(fault=partial(self._dead_end, route, blocks))
        elif self._is_citing:
            self.grounds += (block.harm().grounds for block in blocks)

    def _digits(self, route: Route) -> list[int]:
        """Those that its last cell could have."""
        cell = route.cells[-1]
        if self._supposed and self._supposed.cell == cell:
            return [self._supposed.digit]
        digits = self._progress.digits(cell)
        if self._is_citing:
            for digit in (digit for digit in range(1, NINE + 1) if digit not in digits):
                # A digit whose step is shut with no mark to cite need not be missing from the pencil marks.
                block = self._block(route, digit)
                shut = block.harm().grounds if block else None
                is_plain = shut and not shut.premises
                self.grounds.append(shut if shut and is_plain else Grounds(self._progress.cite_digits(cell, [digit])))
        return digits

    def _block(self, route: Route, digit: int) -> Block | None:
        board, cell = self._board, route.cells[-1]
        if digit == NINE:
            return _EARLY_NINE if route.digits else None
        way = bearing(route.compass, digit)
        if board.around[cell][way] in route.cells:
            return _ITSELF
        if digit in route.digits:
            sees = board.layout.sees[board.digit[cell]]
            for other, its_digit in route.steering.items():
                if its_digit == digit and sees >> board.digit[other] & 1:
                    return Block(Kind.REPEAT, partial(self._repeating, cell, other, digit))
        return self._progress.block(cell, way, self._trail)

    def _overfull(self, route: Route) -> Fault | None:
        progress = self._progress
        for limit in self._board.limits:
            if route.cells[-1] in limit.line:
                taken = [cell for cell in limit.line if cell in route.cells or progress.is_on(cell)]
                if len(taken) > route.steering.get(limit.cell, max(progress.digits(limit.cell), default=0)):
                    return partial(self._overfilling, route, limit, taken)
        return None

    def _repeating(self, cell: int, other: int, digit: int) -> Outcome:
        board = self._board
        return Outcome(f"repeat its {digit}", board.layout.sight_lines([board.digit[cell]], [board.digit[other]]))

    def _ending_early(self, cell: int) -> Outcome:
        step = Place("where a trail goes on", BLOCKER, (cell,), (self._board.step[cell],))
        return Outcome(Phrase("it would end", step), Grounds([self._progress.step_from(cell)]))

    def _dead_end(self, route: Route, blocks: Sequence[Block]) -> Outcome:
        harms = [block.harm() for block in blocks]
        grounds = Grounds.of(harm.grounds for harm in harms)
        ways_to_fail = [*dict.fromkeys(harm.words for harm in harms)]
        if not 0 < len(ways_to_fail) <= _MOST_HARMS_TOLD:
            marks = (self._board.digit[route.cells[-1]], *map(variable_of, grounds.premises))
            ways_to_fail = [Phrase("have", Place("no usable digit", BLOCKER, variables=marks))]
        return Outcome(Phrase("it would", "then" if route.digits else None, Series(ways_to_fail, "or")), grounds)

    def _overfilling(self, route: Route, limit: Limit, taken: Sequence[int]) -> Outcome:
        board = self._board
        marks = [lacks(board.trail[cell], OFF) for cell in taken if cell not in route.cells]
        if limit.cell not in route.steering:
            marks += self._progress.cite_digits(limit.cell, range(len(taken), NINE + 1))
        shown = tuple(dict.fromkeys(map(variable_of, marks)))
        sign = Place(f"the signpost at {board.name(limit.cell)}", BLOCKER, (limit.cell,), shown)
        return Outcome(Phrase("it would overfill", sign), Grounds(marks, [limit.clue]))
