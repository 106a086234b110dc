"""Walks all the ways in which one trail could run, citing what shuts the others."""

from collections.abc import Iterator
from typing import NamedTuple

from deduce.engine.facts import Fact, lacks
from deduce.mechanics.trails.layers import NINE, OFF, bearing
from deduce.mechanics.trails.survey import Block, Kind, Survey


class Route(NamedTuple):
    """It has a digit for each cell but the last. With `fault`, it is a dead end. A reservation has only its circle."""

    compass: int
    cells: tuple[int, ...]
    digits: tuple[int, ...]
    fault: str = ""


class Scout:
    """Walks one trail. `fixed` has a cell and the digit that is supposed for it."""

    def __init__(self, survey: Survey, trail: int, fixed: tuple[int, int] | None = None) -> None:
        self._survey = survey
        self._terrain = survey.terrain
        self._trail = trail
        self._fixed = fixed
        self.premises: list[Fact] = []
        self.clues: list[str] = []
        self.cells: list[int] = []
        self.is_citing = False

    def routes(self, compass: int) -> Iterator[Route]:
        return self._onward(Route(compass, (self._terrain.circles[self._trail - 1],), ()))

    def _onward(self, route: Route) -> Iterator[Route]:
        survey, cell = self._survey, route.cells[-1]
        if route.digits and len(route.digits) == route.digits[0]:
            if cell in survey.way_from:
                self.premises += survey.cite_chain([cell, cell])
            yield route._replace(fault="would end where a trail goes on") if cell in survey.way_from else route
            return
        is_fixed = self._fixed is not None and self._fixed[0] == cell
        digits, blocks = [self._fixed[1]] if self._fixed and is_fixed else survey.digits(cell), []
        if self.is_citing and not is_fixed:
            absent = (digit for digit in range(1, NINE + 1) if digit not in digits)
            plain = ((digit, self._block(route, digit)) for digit in absent)
            self.premises += survey.cite_digits(cell, (d for d, block in plain if not block or block.premises))
        for digit in digits:
            if block := self._block(route, digit):
                blocks.append(block)
                self.premises += block.premises
                self.cells += block.cells
            elif digit == NINE:
                yield route
            else:
                target = self._terrain.around[cell][bearing(route.compass, digit)] or 0
                longer = Route(route.compass, (*route.cells, target), (*route.digits, digit))
                overfull = self._overfull(longer)
                yield from [longer._replace(fault=overfull)] if overfull else self._onward(longer)
        if len(blocks) == len(digits):
            outcomes = [*dict.fromkeys(block.outcome for block in blocks)]
            yield route._replace(
                fault=f"would then {' or '.join(outcomes)}"
                if 0 < len(outcomes) <= 2
                else "would then have no usable digit"
            )

    def _block(self, route: Route, digit: int) -> Block | None:
        terrain, cell = self._terrain, route.cells[-1]
        if digit == NINE:
            return Block(Kind.BLOCKED, "meet a 9 too soon") if route.digits else None
        way = bearing(route.compass, digit)
        if terrain.around[cell][way] in route.cells:
            return Block(Kind.BLOCKED, "run into itself")
        if digit in route.digits:
            sees = terrain.layout.sees[terrain.digit[cell]]
            if any(
                d == digit and sees >> terrain.digit[other] & 1
                for other, d in zip(route.cells, route.digits, strict=False)
            ):
                return Block(Kind.REPEAT, f"repeat its {digit}")
        return self._survey.block(cell, way, self._trail)

    def _overfull(self, route: Route) -> str:
        survey = self._survey
        for line, sign, clue in self._terrain.caps:
            if route.cells[-1] in line:
                known = [cell for cell in line if survey.is_on(cell) and cell not in route.cells]
                total = len(known) + sum(cell in line for cell in route.cells)
                steered = dict(zip(route.cells, route.digits, strict=False))
                if total > steered.get(sign, max(survey.digits(sign), default=0)):
                    self.premises += [lacks(self._terrain.trail[cell], OFF) for cell in known]
                    self.premises += survey.cite_digits(sign, range(total, NINE + 1) if sign not in steered else ())
                    self.clues.append(clue)
                    return f"would overfill the signpost at {self._terrain.name(sign)}"
        return ""
