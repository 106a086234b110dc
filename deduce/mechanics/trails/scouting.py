"""Follow the few routes of one trail. Either they all go wrong, or those that get through share a cell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, a, letters, listing
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.trails.layers import POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.progress import Progress, harms_by_digit
from deduce.mechanics.trails.routes import Route
from deduce.reasoning.cases import Cases, Marks

_MARKS_AT_A_GLANCE = 3


def _weight(route: Route, goal: int | None) -> int:
    """A route that has left its circle is a case, and so is each further digit that is blocked at its stop.

    A dead end with only a few pencil marks is seen at a glance, and is one case.
    """
    if goal in route.cells or (not route.ways_on and len(route.digits) <= _MARKS_AT_A_GLANCE):
        return 1
    return max(len(route.blocked), 1 if len(route.cells) > 1 else 0)


def _followed(starts: Sequence[Route], most: int, goal: int | None = None) -> list[Route] | None:
    """All the routes that grow from these, in reading order, each until it fails or comes to the `goal`.

    None if one is complete without doing either, or if they weigh more than `most` cases.
    """
    routes: list[Route] = []
    waiting = [*reversed(starts)]
    while waiting:
        route = waiting.pop()
        routes.append(route)
        most -= _weight(route, goal)
        if goal not in route.cells:
            if route.is_complete or len(waiting) + route.ways_on > most:
                return None
            waiting += reversed(route.onward)
        if len(waiting) > most:
            return None
    return routes


class _Routes(Cases[Route]):
    """Every route of one trail that must be looked at. All fail, but for those that come to the `goal`."""

    def __init__(self, state: State, progress: Progress, routes: Sequence[Route], goal: int | None = None) -> None:
        super().__init__(state, routes)
        self._progress = progress
        self._board = progress.board
        self._goal = goal
        self._is_in_what_if = state.supposed_from is not None
        self._starts = [route for route in routes if route.fork is None]
        self._is_testing_compass = len(self._starts) < len(progress.compasses)
        self._drawn = [route for route in routes if self._needs_picture(route)]

    def _needs_picture(self, route: Route) -> bool:
        """One that goes on is seen in the pictures of those that grow from it, and a single step is told in words."""
        if self._goal not in route.cells and route.ways_on:
            return False
        steps = len(route.cells) - len(self._progress.drawn[route.trail])
        is_whole_step = len(self.cases) == 1 and not self._is_in_what_if
        return steps > (0 if is_whole_step else 1)

    def offering(self, facts: Sequence[Fact]) -> Iterator[Finding]:
        """Routes have their own copy of the marks, so they need not be listed afresh to be argued."""
        if self.are_few:
            yield from concluding(self.state, facts, lambda _, wanted: self.argument(wanted), self.load())

    def weight(self, case: Route) -> int:
        return _weight(case, self._goal)

    def load(self) -> Load:
        steps = {(route.compass, *route.cells[:end]) for route in self.cases for end in range(2, len(route.cells) + 1)}
        marked = len(self._progress.drawn[self.cases[0].trail]) - 1
        blocked = sum(len(route.blocked) for route in self.cases if self._goal not in route.cells)
        return Load(cases=max(self.weighed, blocked), length=len(steps) - marked * len(self._starts))

    def subject(self) -> Place:
        return self._board.trail_place(self.cases[0].cells[:1])

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        parts = [Grounds(() if self._is_testing_compass else self._progress.cite_compass())]
        for route in self.cases:
            parts.append(route.cite_course())
            if self._goal not in route.cells:
                parts.append(route.cite_stop())
        return Grounds.of(parts)

    def marks(self, case: Route) -> Marks:
        return {self._board.trail[cell]: 1 << case.trail for cell in case.cells}

    def doing(self, cases: Sequence[Route]) -> Words:
        return Series((Phrase(*self._course(route)) for route in cases), "or")

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        argument = Argument(self.grounds(wanted), self._account)
        argument.cases = self.weighed
        return argument

    def _account(self, shown: Sequence[Fact]) -> Account:
        subject, result = self.subject(), self.result(shown)
        reasons = [*self.opening(), *map(self._sentence, self.cases)]
        if len(self.cases) == 1:
            subject = replace(subject, supposed=self.cases[0].supposed())
        return Account(subject, reasons, result)

    def _choice(self, cell: int, digit: int) -> Place:
        return self._board.cell_place(cell, CASE).called(f"{a(digit)} in {self._board.name(cell)}")

    def _suppositions(self, chosen: Mapping[int, int]) -> list[Words]:
        return [self._choice(cell, digit) for cell, digit in chosen.items()]

    def opening(self) -> list[Words]:
        chosen = self._suppositions(self._starts[0].chosen)
        if len(self._starts) == 1 or not chosen:
            return []
        each_compass = self._board.compass_place(self._progress.compasses).called("each compass left")
        return [Phrase("try", *chosen, "under", each_compass)]

    def _sentence(self, route: Route) -> Words:
        """What is supposed, where that leads, and what is blocked there."""
        if route.fork is not None:
            choice = self._choice(route.fork, route.chosen[route.fork])
            return Phrase(choice, "would", self.doing([route]), self._ending(route))
        given: list[Words] = []
        if len(self._progress.compasses) > 1:
            given.append(self._board.compass_place([route.compass]))
        if len(self._starts) == 1:
            given += self._suppositions(route.chosen)
        if len(route.cells) == 1:
            going = self._setting_out(route)
        else:
            going = Phrase(Clause(self.subject(), *self._course(route)), self._ending(route))
        return Phrase("with", Series(given), ",", Would(going)) if given else going

    def _setting_out(self, route: Route) -> Words:
        """For a route that has not left its circle."""
        board, digit = self._board, route.digit_in(route.stop)
        if digit != OPEN:
            way = POINT_NAMES[bearing(route.compass, digit)]
            needle = board.digit_place(route.stop, digit)
            needle = needle.called(f"the {digit}") if route.chosen and len(self._starts) > 1 else needle
            return Phrase(needle, f"would point {way} and", route.blocked[digit].harm().words)
        circle = self._stop(route).called(board.circle_place(route.stop).name)
        if not route.blocked:
            return Phrase("a trail starts from", circle)
        return Phrase("in", circle, ",", harms_by_digit(route.blocked))

    def _course(self, route: Route) -> tuple[str, Words]:
        """A verb and what follows it, such as "take route A to r3c4 (2 or 8)"."""
        if self._goal is not None and self._goal in route.cells:
            end = self._board.cell_place(self._goal, CASE)
        else:
            end = self._stop(route)
        if route not in self._drawn:
            return "lead", Phrase(self._single_step(route, end.cells[0]), "to", end)
        # A lone route needs no letter, unless it must be told apart from the other pictures of a what-if.
        if len(self.cases) == 1 and not self._is_in_what_if:
            return "run", Phrase("to", replace(end, supposed=route.supposed()))
        letter = letters(self._drawn.index(route)).upper()
        lettered = Place(f"route {letter}", CASE, end.cells, supposed=route.supposed(), letter=letter)
        return "take", Phrase(lettered, "to", end)

    def _single_step(self, route: Route, end: int) -> str | None:
        """Its direction, if only one step leads from the route's last choice to the end."""
        start = self._progress.drawn[route.trail][-1] if route.fork is None else route.fork
        if (start, end) not in pairwise(route.cells):
            return None
        way = POINT_NAMES[self._board.around[start].index(end)]
        return way if route.fork is not None or start == route.cells[0] else f"on {way}"

    def _stop(self, route: Route) -> Place:
        board = self._board
        place = board.cell_place(route.stop, PATTERN, board.digit[route.stop])
        if route.digit_in(route.stop) != OPEN:
            return place
        marks = listing(route.digits, "or")
        return replace(place, aside=f"now {marks}" if marks and route.struck else marks)

    def _ending(self, route: Route) -> Words | None:
        if self._goal in route.cells:
            return None
        if not route.blocked:
            return None if route.digits else ", which would have no digit left"
        if (digit := route.digit_in(route.stop)) != OPEN:
            return Phrase(", whose", digit, "would", route.blocked[digit].harm().words)
        return Phrase(", where", harms_by_digit(route.blocked))


class _Scouting(OnTrails):
    """It weighs at most so many `routes`, as `_weight` counts them."""

    is_incremental = False
    work = 400

    def __init__(self, trails: Trails, routes: int = MOST_CASES) -> None:
        super().__init__(trails)
        self._most = min(routes, MOST_CASES)

    def _scout(self, state: State, trail: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        if len(progress.compasses) <= self._most:
            starts = [Route(progress, trail, compass, {}) for compass in progress.compasses]
            yield from self._failing_digits(state, progress, starts)
            yield from self._shared_cells(state, progress, starts)

    def _failing_digits(self, state: State, progress: Progress, plain: Sequence[Route]) -> Iterator[Finding]:
        """In the trail's circle, or at its head. The `plain` routes suppose no digit."""
        trail = plain[0].trail
        drawn = progress.drawn[trail]
        for cell in dict.fromkeys((drawn[0], drawn[-1])):
            variable = self._board.digit[cell]
            if state.placed[variable] != OPEN:
                continue
            forking = (onward for route in plain if route.stop == cell for onward in route.onward)
            good = {onward.chosen[cell] for onward in forking if not _followed([onward], self._most)}
            for digit in progress.digits(cell):
                if digit in good:
                    continue
                starts = [Route(progress, trail, compass, {cell: digit}) for compass in progress.compasses]
                if routes := _followed(starts, self._most):
                    yield from _Routes(state, progress, routes).offering([lacks(variable, digit)])

    def _shared_cells(self, state: State, progress: Progress, starts: Sequence[Route]) -> Iterator[Finding]:
        trail = starts[0].trail
        # A cell that all the good routes share is on any one of them, so only the cells of one need be tried.
        cells: Sequence[int] = ()
        choices = starts
        while good := next((route for route in choices if not _followed([route], self._most)), None):
            cells = good.cells
            choices = good.onward if good.ways_on <= self._most else []
        for cell in cells[1:]:
            if not progress.is_on(cell) and (routes := _followed(starts, self._most, cell)):
                yield from _Routes(state, progress, routes, cell).offering([has(self._board.trail[cell], trail)])


class ScoutTheRoute(_Scouting):
    """Once the compass is known."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        if len(progress.compasses) == 1:
            for trail in self._board.trails:
                if progress.steps_left(trail):
                    yield from self._scout(state, trail)


class EitherWayRound(_Scouting):
    """Under all the compasses that are left."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if len(self._trails.progress(state).compasses) > 1:
            for trail in self._board.trails:
                yield from self._scout(state, trail)


class TestTheCompass(_Scouting):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        if len(progress.compasses) > 1:
            for trail, compass in product(self._board.trails, progress.compasses):
                if routes := _followed([Route(progress, trail, compass, {})], self._most):
                    yield from _Routes(state, progress, routes).offering([lacks(self._board.compass, compass)])
