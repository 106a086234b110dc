"""Try the few ways in which one trail could run, and keep what those that get through share."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, counted, letters
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.layers import NINE, POINT_NAMES, bearing
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.progress import Progress
from deduce.mechanics.trails.routes import Route, RouteSearch, Supposition
from deduce.reasoning.cases import Cases, Fault, Marks


class _Routes(Cases[Route]):
    """One trail's routes under some compasses, and perhaps with a digit supposed. It lists one more than `most`."""

    def __init__(
        self,
        state: State,
        progress: Progress,
        trail: int,
        compasses: Sequence[int],
        supposed: Supposition | None,
        most: int,
    ) -> None:
        super().__init__(state, [*islice(RouteSearch(progress, trail, supposed).routes(compasses), most + 1)])
        self.has_few_routes = len(self.cases) <= most
        self._progress = progress
        self._board = progress.board
        self._trail = trail
        self._compasses = compasses
        self._supposed = supposed
        self._is_testing_compass = len(compasses) < len(progress.compasses)

    @property
    def all_fail(self) -> bool:
        return self.has_few_routes and not self.sound

    def subject(self) -> Place:
        return self._board.trail_place([self._board.circle_of(self._trail)])

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        search = RouteSearch(self._progress, self._trail, self._supposed, is_citing=True)
        cells = [cell for route in search.routes(self._compasses) for cell in route.cells]
        compass = [] if self._is_testing_compass else self._progress.cite_compass()
        return Grounds.of([*search.grounds, self._board.citing(cells, compass)])

    def fault(self, case: Route) -> Fault | None:
        return case.fault

    def marks(self, case: Route) -> Marks:
        board, circle = self._board, case.cells[0]
        is_reservation = not case.digits and not case.fault
        digits = {circle: NINE} if is_reservation else case.steering
        marks = {}
        for cell in case.cells:
            if cell in digits:
                marks[board.digit[cell]] = 1 << digits[cell]
            if cell != circle:
                marks[board.trail[cell]] = 1 << self._trail
        return marks

    def opening(self) -> list[Words]:
        board = self._board
        given: list[Words] = []
        if len(self._compasses) == 1:
            given.append(board.compass_place(self._compasses))
        if self._supposed:
            cell, digit = self._supposed
            given.append(Phrase(digit, "in", board.cell_place(cell, CASE)))
        read = tuple(dict.fromkeys(map(variable_of, self.grounds(()).premises)))
        routes = Place(counted(len(self.cases), "route"), PATTERN, variables=read)
        to_try = Clause(self.subject(), "have", routes, "to try")
        return [Phrase("with", Series(given), ",", to_try) if given else to_try]

    def doing(self, cases: Sequence[Route]) -> Words:
        going = [self._route_place(route) for route in cases if route.digits]
        staying = [route for route in cases if not route.digits]
        ways: list[Words] = [Phrase("go", Series(going, "or"))] if going else []
        if stuck := [route.compass for route in staying if route.fault]:
            compasses = Phrase("with", self._board.compass_place(stuck)) if len(self._compasses) > 1 else None
            ways.append(Phrase("set out", compasses))
        if any(not route.fault for route in staying):
            ways.append("give way to a reservation")
        return Series(ways, "or")

    def _route_place(self, route: Route) -> Place:
        """Such as "north-east then south (route B)"."""
        board = self._board
        *first, last = (POINT_NAMES[bearing(route.compass, digit)] for digit in route.digits)
        letter = letters([other for other in self.cases if other.digits].index(route)).upper()
        aside = f"route {letter}"
        if len(self._compasses) > 1:
            aside += f", with {board.compass_place([route.compass]).name}"
        digits = (has(board.digit[cell], digit) for cell, digit in route.steering.items())
        supposed = (has(board.compass, route.compass), *digits, *board.steps_along(route.cells))
        name = f"{', '.join(first)} then {last}" if first else last
        return Place(name, CASE, route.cells, supposed=supposed, letter=letter, aside=aside)

    def result(self, shown: Sequence[Fact]) -> Words:
        if self._supposed or self._is_testing_compass:
            return Phrase("no route is left, and", super().result(shown))
        return super().result(shown)


class _Scouting(OnTrails):
    """It weighs at most so many `routes`, dead ends included."""

    is_incremental = False
    work = 400

    def __init__(self, trails: Trails, routes: int = MOST_CASES) -> None:
        super().__init__(trails)
        self._most = routes

    def _scout(self, state: State, trail: int) -> Iterator[Finding]:
        """If the routes are too many, those for one digit in its circle, or at its head, may be few and all fail."""
        board, progress = self._board, self._trails.progress(state)
        routes = _Routes(state, progress, trail, progress.compasses, None, self._most)
        if routes.has_few_routes:
            yield from (Finding(facts, partial(_argue, routes)) for facts in routes.deductions())
            return
        drawn = progress.drawn[trail]
        for cell in dict.fromkeys((drawn[0], drawn[-1])):
            if state.placed[board.digit[cell]] != OPEN:
                continue
            for digit in progress.digits(cell):
                routes = _Routes(state, progress, trail, progress.compasses, Supposition(cell, digit), self._most)
                if routes.all_fail:
                    yield Finding([lacks(board.digit[cell], digit)], partial(_argue, routes))


def _argue(routes: _Routes, state: State, wanted: Sequence[Fact]) -> Argument:
    """Routes are argued from their own copy of the marks, so they need not be listed afresh."""
    return routes.argument(wanted)


class ScoutTheRoute(_Scouting):
    """Once the compass is known."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        progress = self._trails.progress(state)
        if len(progress.compasses) == 1:
            for trail, cells in progress.drawn.items():
                is_finished = state.placed[self._board.digit[cells[0]]] in (NINE, len(cells) - 1)
                if not is_finished:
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
                routes = _Routes(state, progress, trail, [compass], None, self._most)
                if routes.all_fail:
                    yield Finding([lacks(self._board.compass, compass)], partial(_argue, routes))
