"""Scout the route: try the few ways in which one trail could run, and keep what those that get through share."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import MOST_CASES, listing, sentences
from deduce.engine.facts import Fact, has, is_placement, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.houses.reasons import removals
from deduce.mechanics.trails.layers import NINE, POINT_NAMES
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.scout import Route, Scout
from deduce.mechanics.trails.survey import Survey


def _few(routes: Iterator[Route], most: int) -> list[Route] | None:
    found = [route for route, _ in zip(routes, range(most + 1), strict=False)]
    return found if len(found) <= most else None


class Scouting(OnTrails):
    """It weighs at most so many `routes`, dead ends included. It needs `several` compasses, or else one."""

    is_incremental = False
    work = 400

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
    ) -> OldArgument:
        terrain, scout = self._terrain, Scout(survey, trail, fixed)
        scout.is_citing = True
        routes = [route for compass in compasses for route in scout.routes(compass)]
        supposed = [f"{fixed[1]} in {self._name(fixed[0])}"] if fixed else []
        setting = listing([survey.compass_words(compasses)] * (len(compasses) == 1) + supposed)
        lines = [f"{f'with {setting}, ' * bool(setting)}follow the trail from {self._name(routes[0].cells[0])}"]

        def told(route: Route) -> str:
            path = "-".join(map(self._name, route.cells[1:])) or ("its first step" if route.fault else "a reservation")
            return path + f" (with 1 as {POINT_NAMES[route.compass]})" * (len(compasses) > 1)

        failing: dict[str, list[str]] = {}
        for route in (route for route in routes if route.fault):
            failing.setdefault(route.fault if route.digits else route.fault.replace("then ", ""), []).append(
                told(route)
            )
        lines += [
            f"{'going by ' * paths[0].startswith('r')}{listing(paths, 'or')}{', it' * paths[0].startswith('r')} {fault}"
            for fault, paths in failing.items()
        ]
        if sound := [*dict.fromkeys(told(route) for route in routes if not route.fault)]:
            lines.append(f"{'that ~leaves' if failing else 'it ~can only be'} {listing(sound, 'or')}")

        def words(shown: Sequence[Fact]) -> OldWords:
            gone = [fact for fact in shown if variable_of(fact) in terrain.digit and not is_placement(fact)]
            on = [
                self._name(variable_of(fact) - terrain.trail.start)
                for fact in shown
                if variable_of(fact) in terrain.trail
            ]
            results = [
                state.model.old_stating(f) for f in shown if f not in gone and variable_of(f) not in terrain.trail
            ]
            results += [removals(terrain.layout, gone)] if gone else []
            results += [f"the trail ~takes in {listing(on)}"] * bool(on)
            return OldWords(sentences(*lines, f"so {listing(results) or 'it ~has no route'}"))

        premises = [*scout.premises, *survey.cite_compass() * (not self._turns)]
        return OldArgument(
            words, premises, scout.clues, nodes=[*scout.cells, *(c for route in routes for c in route.cells)]
        )
