"""Scout the route: try the few ways in which one trail could run, and keep what those that get through share."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.core.facts import Fact, has, is_placement, lacks, variable_of
from deduce.core.findings import concluding
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Words
from deduce.core.voice import MOST_CASES, listing, sentences
from deduce.mechanics.houses.reasons import removals
from deduce.mechanics.trails.layers import NINE, OFF, POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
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
            return Block(Kind.BLOCKED, "double back")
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


def _few(routes: Iterator[Route], most: int) -> list[Route] | None:
    found = [route for route, _ in zip(routes, range(most + 1), strict=False)]
    return found if len(found) <= most else None


class Scouting(OnTrails):
    """It weighs at most so many `routes`, dead ends included. It takes the states with `several` compasses, or the rest."""

    is_incremental = False

    def __init__(self, several: bool, turns: bool, trails: Trails, routes: int = MOST_CASES) -> None:
        super().__init__(trails)
        self._has_several = several
        self._turns = turns
        self._most = routes

    def _all(
        self, survey: Survey, trail: int, compasses: Sequence[int], fixed: tuple[int, int] | None
    ) -> list[Route] | None:
        scout = Scout(survey, trail, fixed)
        return _few((route for compass in compasses for route in scout.routes(compass)), self._most)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        survey, terrain = self._trails.survey(state), self._terrain
        if (len(survey.compasses) > 1) != self._has_several:
            return
        for trail, chain in enumerate(survey.chains, 1):
            if len(survey.compasses) == 1 and state.placed[terrain.digit[chain[0]]] in (NINE, len(chain) - 1):
                continue
            argue = partial(self._argue, survey, trail)
            if self._turns:
                for compass in survey.compasses:
                    if (routes := self._all(survey, trail, [compass], None)) and all(route.fault for route in routes):
                        yield Finding([lacks(terrain.compass, compass)], partial(argue, [compass], None))
            elif routes := self._all(survey, trail, survey.compasses, None):
                if not (sound := [route for route in routes if not route.fault]):
                    yield Finding((), partial(argue, survey.compasses, None))
                else:
                    yield from concluding(
                        state, self._shared(survey, trail, sound), partial(argue, survey.compasses, None)
                    )
            else:
                for cell in dict.fromkeys((chain[0], chain[-1])):
                    for digit in survey.digits(cell) if state.placed[terrain.digit[cell]] == OPEN else ():
                        routes = self._all(survey, trail, survey.compasses, (cell, digit))
                        if routes and all(route.fault for route in routes):
                            yield Finding(
                                [lacks(terrain.digit[cell], digit)], partial(argue, survey.compasses, (cell, digit))
                            )

    def _shared(self, survey: Survey, trail: int, routes: Sequence[Route]) -> Iterator[Fact]:
        terrain = self._terrain
        steering = [dict(zip(route.cells, route.digits or [NINE], strict=False)) for route in routes]
        for cell in (cell for cell in routes[0].cells if all(cell in route.cells for route in routes)):
            if all(cell in digits for digits in steering):
                left = {digits[cell] for digits in steering}
                gone = [lacks(terrain.digit[cell], digit) for digit in survey.digits(cell) if digit not in left]
                yield from [has(terrain.digit[cell], *left)] if len(left) == 1 else gone
            if cell not in terrain.circles:
                yield has(terrain.trail[cell], trail)

    def _argue(
        self,
        survey: Survey,
        trail: int,
        compasses: Sequence[int],
        fixed: tuple[int, int] | None,
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        terrain, scout = self._terrain, Scout(survey, trail, fixed)
        scout.is_citing = True
        routes = [route for compass in compasses for route in scout.routes(compass)]
        supposed = [f"{fixed[1]} in {self._name(fixed[0])}"] if fixed else []
        setting = listing([survey.compass_words(compasses)] * (len(compasses) == 1) + supposed)
        lines = [f"{f'with {setting}, ' * bool(setting)}follow the trail from {self._name(routes[0].cells[0])}"]

        def told(route: Route) -> str:
            compass = f"with 1 as {POINT_NAMES[route.compass]}, " * (len(compasses) > 1)
            if len(route.cells) == 1:
                return compass + ("from its circle it" if route.fault else "a reservation")
            start = f"{route.digits[0]}: " * (survey.placed[terrain.digit[route.cells[0]]] == OPEN and not route.fault)
            return (
                compass
                + "by " * bool(route.fault)
                + start
                + " to ".join(map(self._name, route.cells[1:]))
                + " it" * bool(route.fault)
            )

        lines += [f"{told(route)} {route.fault}" for route in routes if route.fault]
        if sound := [*dict.fromkeys(told(route) for route in routes if not route.fault)]:
            lines.append(f"{'that ~leaves' if len(lines) > 1 else 'it ~can only be'} {'; or '.join(sound)}")

        def words(shown: Sequence[Fact]) -> Words:
            gone = [fact for fact in shown if variable_of(fact) in terrain.digit and not is_placement(fact)]
            on = [
                self._name(variable_of(fact) - terrain.trail.start)
                for fact in shown
                if variable_of(fact) in terrain.trail
            ]
            results = [state.model.stating(f) for f in shown if f not in gone and variable_of(f) not in terrain.trail]
            results += [removals(terrain.layout, gone)] if gone else []
            results += [f"the trail ~takes in {listing(on)}"] * bool(on)
            return Words(sentences(*lines, f"so {listing(results) or 'it ~has no route'}"))

        premises = [*scout.premises, *survey.cite_compass() * (not self._turns)]
        return Argument(
            words, premises, scout.clues, nodes=[*scout.cells, *(c for route in routes for c in route.cells)]
        )
