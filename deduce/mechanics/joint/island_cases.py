"""Island cases: list the few ways to finish one island, drop those that go wrong at a glance, keep what is shared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from deduce.board.bridges import DOUBLE, LEAST
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, letters, listing
from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, TARGET, Clause, Phrase, Place, Role, Words, Would
from deduce.mechanics.islands.mechanic import Islands, at_least, at_most
from deduce.mechanics.islands.room import rooms_at, why_no_more
from deduce.mechanics.joint.island_sketch import Sketch
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.cases import Cases, Fault, Marks, implies, weigh
from deduce.reasoning.citing import marked

# The bridges on each of an island's unsettled routes.
Way = dict[int, int]


class _Ways(Cases[Way]):
    def __init__(self, islands: Islands, network: ConnectedNetwork, island: int, state: State) -> None:
        self._islands = islands
        self._bridges = islands.bridges
        self._network = network
        self._island = island
        self._rooms = rooms_at(islands, state, island)
        routes = [room.route for room in self._rooms]
        ways = [
            {route: total for route, total in zip(routes, totals, strict=True) if state.placed[route] == OPEN}
            for totals in product(*(range(LEAST[state.candidates[room.route]], room.most + 1) for room in self._rooms))
            if sum(totals) == islands.numbers[island]
        ]
        super().__init__(state, ways)
        self._told: list[Way] = []
        self._letters: dict[frozenset[int], str] = {}
        self._built = {route: LEAST[state.candidates[route]] for route in routes}

    def subject(self) -> Place:
        return self._islands.counts[self._island].subject()

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        built = Grounds(self._islands.built(self.state, self._island))
        return self._islands.counts[self._island].grounds + why_no_more(self._islands, self.state, self._rooms) + built

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """It opens by denying the conclusion, which leaves only the ways that fail."""
        self._told = [case for case in self.cases if not implies(self.marks(case), wanted)]
        [fact], weighing = wanted, super().argument(wanted)
        route, is_double = variable_of(fact), value_of(fact) == DOUBLE
        is_more = fact in (at_least(route, 1), at_least(route, DOUBLE))
        denial = f"with {'no' if is_more else 'a'} {'double ' if is_double else ''}bridge"
        few = marked(self.grounds(wanted).premises, BLOCKER, f"just {counted(len(self._told), 'way')}")
        opening = Phrase(denial, self._to(route, TARGET), ",", Would(Clause(self.subject(), "have", few, "to finish")))

        def account(shown: Sequence[Fact]) -> Account:
            told = weighing.account(shown)
            first, *others = told.reasons
            return replace(told, reasons=[opening, Phrase("but", first), *others])

        argument = Argument(weighing.grounds, account)
        argument.cases = weighing.cases
        return argument

    def upshot(self, left: Sequence[Way], shown: Sequence[Fact]) -> Words:
        return self.result(shown)

    def _to(self, route: int, role: Role) -> Place:
        return Place(f"to {self._bridges.spot(self._bridges.across(route, self._island))}", role, variables=(route,))

    def marks(self, case: Way) -> Marks:
        return {route: 1 << total for route, total in case.items()}

    def doing(self, cases: Sequence[Way]) -> Words:
        first, *others = map(self._sending, cases)
        return Phrase("send", first, *(Phrase(", or", other) for other in others))

    def _sending(self, way: Way) -> Words:
        """If several are told, each has a picture and a letter."""
        letter = letters(self._told.index(way)).upper() if len(self._told) > 1 else ""
        added = {
            route: total - self._built[route] for route, total in sorted(way.items()) if total > self._built[route]
        }
        name = listing(f"{count(more)} {self._to(route, CASE).name}" for route, more in added.items())
        supposed = tuple(at_least(route, way[route]) for route in added)
        return Place(name, CASE, variables=tuple(added), supposed=supposed, letter=letter, aside=letter)

    def fault(self, case: Way) -> Fault | None:
        sketch = Sketch(self._islands, self._network, self.state, "that", self._letters)
        sketch.finish(self._island, case)
        return sketch.fault()

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """One route at a time, and only what a faulty way adds to a plain count."""
        if not self.are_few or not 0 < len(self.sound) < len(self.cases):
            return
        for route in self.cases[0]:
            listed, left = [way[route] for way in self.cases], [way[route] for way in self.sound]
            if min(left) > min(listed):
                fact = at_least(route, min(left))
            elif max(left) < max(listed):
                fact = at_most(route, max(left))
            else:
                continue
            if self.state.is_news(fact) and self.state.allows(fact):
                yield [fact]


class IslandCases(Technique):
    def __init__(self, islands: Islands, network: ConnectedNetwork) -> None:
        self._islands = islands
        self._network = network

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for island in self._islands.numbers:
            if self._islands.need(state, island):
                yield from weigh(state, partial(_Ways, self._islands, self._network, island))
