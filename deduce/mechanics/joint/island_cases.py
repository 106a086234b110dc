"""Island cases: list the few ways to finish one island, drop those that go wrong at a glance, keep what is shared."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from deduce.board.bridges import LEAST
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.islands.mechanic import Islands, at_least, at_most
from deduce.mechanics.islands.room import rooms_at, why_no_more
from deduce.mechanics.joint.island_sketch import Sketch
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.cases import Cases, Fault, Marks, weigh
from deduce.reasoning.count import marked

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
        self._letters: dict[frozenset[int], str] = {}
        self._built = {route: LEAST[state.candidates[route]] for route in routes}

    def subject(self) -> Place:
        return self._islands.counts[self._island].subject()

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        built = Grounds(self._islands.built(self.state, self._island))
        return self._islands.counts[self._island].grounds + why_no_more(self._islands, self.state, self._rooms) + built

    def opening(self) -> list[Words]:
        more = f"{count(self._islands.need(self.state, self._island))} more"
        needs = Clause(self.subject(), "need", marked(self.grounds(()).premises, BLOCKER, more))
        spare = {room.route: room.most - self._built[room.route] for room in self._rooms}
        room = (f"{count(spare[route])} {self._to(route)}" for route in sorted(spare) if spare[route])
        return [Phrase(needs, ", with room for", Series(room))]

    def _to(self, route: int) -> str:
        return f"to {self._bridges.spot(self._bridges.across(route, self._island))}"

    def marks(self, case: Way) -> Marks:
        return {route: 1 << total for route, total in case.items()}

    def doing(self, cases: Sequence[Way]) -> Words:
        return self._sending_any(cases, is_drawn=True)

    def remaining(self, cases: Sequence[Way]) -> Words:
        return self._sending_any(cases, is_drawn=False)

    def _sending_any(self, ways: Sequence[Way], is_drawn: bool) -> Words:
        first, *others = (self._sending(way, is_drawn) for way in ways)
        return Phrase("send", first, *(Phrase(", or", other) for other in others))

    def _sending(self, way: Way, is_drawn: bool) -> Words:
        places: list[Words] = []
        for route, total in sorted(way.items()):
            if added := total - self._built[route]:
                name = f"{count(added)} {self._to(route)}"
                place = Place(name, CASE, variables=(route,), supposed=(at_least(route, total),))
                places.append(place if is_drawn else name)
        return Series(places)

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
