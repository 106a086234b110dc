"""Of two routes that cross, at most one has a bridge."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE, LEAST, Bridges
from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import plural
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.rules import Rules
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Place, Role


class Crossings:
    """Each cell where two routes cross is a rule instance."""

    def __init__(self, bridges: Bridges, rules: Rules) -> None:
        self.bridges = bridges
        self.pairs = [(one, other) for one, others in bridges.crossing.items() for other in others if one < other]
        self._rules = {pair: rules.add(f"crossing at {self._meeting(*pair)}") for pair in self.pairs}

    def _meeting(self, one: int, other: int) -> str:
        """Each route starts above or to the left of the crossing, and in line with it."""
        grid = self.bridges.grid
        rows, columns = zip(*(grid.locate(self.bridges.cells(route)[0]) for route in (one, other)), strict=True)
        return grid.name(max(rows) * grid.columns + max(columns))

    def rule(self, one: int, other: int) -> str:
        return self._rules[min(one, other), max(one, other)]

    def shutting(self, state: State, fact: Fact) -> Grounds | None:
        """Nobody marks a route that a bridge crosses, so that bridge is cited in place of the mark."""
        route = variable_of(fact)
        if fact != has(route, EMPTY):
            return None
        for other in self.bridges.crossing.get(route, ()):
            for bridge in (lacks(other, EMPTY), has(other, LINE), has(other, DOUBLE)):
                if state.came_before(bridge, fact):
                    return Grounds([bridge], rules=[self.rule(route, other)])
        return None


def routes_place(bridges: Bridges, routes: Sequence[int], role: Role) -> Place:
    """Such as "the route r1c1-r1c3"."""
    place = bridges.at(routes, role)
    return place.called(f"the {plural(len(routes), 'route')} {place.name}", place.is_plural)


class NoCrossing(Technique):
    def __init__(self, crossings: Crossings) -> None:
        self._crossings = crossings
        self._bridges = crossings.bridges
        self._routes = [route for route, others in self._bridges.crossing.items() if others]

    def units(self) -> Sequence[Sequence[int]]:
        return [[route, *self._bridges.crossing[route]] for route in self._routes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        route = self._routes[unit]
        if LEAST[state.candidates[route]]:
            shut = [has(other, EMPTY) for other in self._bridges.crossing[route] if state.placed[other] == OPEN]
            if shut:
                yield Finding(shut, partial(self._argue, route))

    def _argue(self, route: int, state: State, wanted: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            bridge = self._bridges.line(route, BLOCKER)
            shuts = Clause(bridge, "shut", routes_place(self._bridges, [*map(variable_of, shown)], TARGET))
            return Account(bridge, ["bridges can't cross"], shuts, gist=shuts)

        rules = (self._crossings.rule(route, variable_of(fact)) for fact in wanted)
        return Argument(Grounds([lacks(route, EMPTY)], rules=rules), account)


class Crossed(Technique):
    """The clash detector."""

    def __init__(self, crossings: Crossings) -> None:
        self._crossings = crossings

    def units(self) -> Sequence[Sequence[int]]:
        return self._crossings.pairs

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        one, other = self._crossings.pairs[unit]
        if LEAST[state.candidates[one]] and LEAST[state.candidates[other]]:
            yield Finding((), partial(self._argue, one, other))

    def _argue(self, one: int, other: int, state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            routes = self._crossings.bridges.at([one, other], PATTERN)
            both = routes.called(f"the bridges {routes.name}", is_plural=True)
            return Account(both, [Clause(both, "cross")])

        rule = self._crossings.rule(one, other)
        return Argument(Grounds([lacks(one, EMPTY), lacks(other, EMPTY)], rules=[rule]), account)
