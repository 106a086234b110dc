"""What one island's number says about its own routes."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from deduce.board.bridges import DOUBLE, LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.engine.english import count, counted, listing, plural, sentence, sentences
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.islands.mechanic import Islands, OnIslands, Room, at_least


class IslandFull(OnIslands):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        island = self._islands.numbered[unit]
        if not self._islands.need(state, island):
            routes = [route for route, _ in self._bridges.around[island] if state.placed[route] == OPEN]
            if routes:
                yield Finding([has(r, LEAST[state.candidates[r]]) for r in routes], partial(self._argue, island))

    def _argue(self, island: int, state: State, _: Sequence[Fact]) -> OldArgument:
        name = self._bridges.name(island)

        def words(shown: Sequence[Fact]) -> OldWords:
            ways = self._bridges.ways(island, map(variable_of, shown), "or")
            text = sentence(f"{name} ~has all its bridges, so no more ~go {ways} from it")
            return OldWords(text, sentence(f"{name} ~is full"), "The same goes for {}.", name)

        return OldArgument(words, self._islands.built(state, island), [self._bridges.spot(island)])


class NoCrossing(Technique):
    def __init__(self, islands: Islands) -> None:
        self._bridges = islands.bridges
        self._routes = [route for route, others in self._bridges.crossing.items() if others]

    def units(self) -> Sequence[Sequence[int]]:
        return [[route, *self._bridges.crossing[route]] for route in self._routes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        route = self._routes[unit]
        if LEAST[state.candidates[route]]:
            shut = [has(other, EMPTY) for other in self._bridges.crossing[route] if state.placed[other] == OPEN]
            if shut:
                yield Finding(shut, partial(self._argue, route))

    def _argue(self, route: int, state: State, _: Sequence[Fact]) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            routes = f"{plural(len(shown), 'route')} {self._bridges.named([variable_of(fact) for fact in shown])}"
            return OldWords(
                sentence(f"bridges can't cross, so the {self._bridges.line_name(route)} ~shuts the {routes}")
            )

        return OldArgument(words, [lacks(route, EMPTY)])


class Fit(Enum):
    """How an island's number compares with the room on its routes."""

    ONE_ROUTE = auto()
    EXACT = auto()
    ONE_SHORT = auto()
    UNEVEN = auto()


class Capacity(OnIslands):
    """Whatever the other routes can't carry goes on this one. It takes the cases of one `Fit`, or with none, all."""

    def __init__(self, fit: Fit | None, islands: Islands) -> None:
        super().__init__(islands)
        self._fit = fit

    def units(self) -> Sequence[Sequence[int] | None]:
        if self._fit:
            return super().units()
        around = self._bridges.around
        return [
            [route for _, other in around[island] for route, _ in around[other]] for island in self._islands.numbered
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        island, candidates = self._islands.numbered[unit], state.candidates
        rooms = self._islands.rooms(state, island, counts_spare=not self._fit)
        slack = sum(room.most for room in rooms) - self._islands.numbers[island]
        growing = [room for room in rooms if room.most > LEAST[candidates[room.route]]]
        if not (short := [room for room in growing if room.most - slack > LEAST[candidates[room.route]]]) or slack < 0:
            return
        fit = Fit.UNEVEN if any(room.most < DOUBLE for room in growing) else Fit.ONE_SHORT
        fit = Fit.ONE_ROUTE if len(growing) == 1 else fit if slack else Fit.EXACT
        if self._fit in (None, fit):
            facts = [at_least(room.route, room.most - slack) for room in short]
            if facts := [fact for fact in facts if state.allows(fact)]:
                yield Finding(facts, partial(self._argue, island, rooms, fit))

    def _argue(self, island: int, rooms: list[Room], fit: Fit, state: State, wanted: Sequence[Fact]) -> OldArgument:
        bridges, number = self._bridges, self._islands.numbers[island]
        cited = [room for room in rooms if len(wanted) > 1 or room.route != variable_of(wanted[0])]
        premises, clues = self._islands.cite_rooms(state, cited)
        name, usable = bridges.name(island), [room for room in rooms if room.most]
        is_maxed = {
            room.route for room in rooms if LEAST[state.candidates[room.route]] == MOST[state.candidates[room.route]]
        }

        def to(route: int) -> str:
            return f"to {bridges.spot(bridges.across(route, island))}"

        def carrying(room: Room) -> str:
            if room.limited_by is None:
                return f"{count(room.most)} {to(room.route)}"
            spare = " (all that it has to spare)" * (self._islands.numbers[room.limited_by] > room.most)
            neighbour = bridges.name(room.limited_by)
            return f"{count(room.most)} to {neighbour}{spare if room.most else ' (which ~is full)'}"

        def elsewhere(others: Sequence[Room]) -> str:
            if all(room.route in is_maxed for room in others):
                return f"~has {listing(map(carrying, others))}, and just one open route"
            some = [carrying(room) for room in others if room.most]
            none = [carrying(room) for room in others if not room.most]
            return f"~can send {'at most ' * bool(some)}{listing(some + none)}"

        def words(shown: Sequence[Fact]) -> OldWords:
            routes = [variable_of(fact) for fact in shown]
            others = [room for room in rooms if room.route not in routes and (room.most or room.limited_by is not None)]
            amount = "a double bridge" if is_placement(shown[0]) and value_of(shown[0]) == DOUBLE else "a bridge"
            if len(usable) == 1 and not others:
                return OldWords(sentence(f"{name} ~has only one open route, so {amount} ~goes {to(routes[0])}"))
            if fit is Fit.EXACT and len(shown) > 1:
                room = listing(carrying(room) for room in rooms if room.most or room.limited_by is not None)
                return OldWords(sentence(f"{name} ~has just enough room, so it ~takes it all: {room}"))
            if fit is Fit.ONE_SHORT and all(room.most == DOUBLE for room in usable) and len(others) < len(usable) - 1:
                reason = f"{name} ~has {counted(len(usable), 'open route')}, with room for {count(number + 1)} bridges"
                return OldWords(sentences(reason, f"so each ~needs at least one: {listing(map(to, routes))}"))
            if len(shown) > 1:
                reason = f"{name} ~has room for {listing(map(carrying, usable))}, only one more than it needs"
                return OldWords(sentences(reason, f"so it ~needs at least one {listing(map(to, routes))}"))
            return OldWords(sentence(f"{name} {elsewhere(others)}, so it ~needs {amount} {to(routes[0])}"))

        cells = [cell for room in rooms for cell in bridges.cells(room.route)]
        return OldArgument(words, premises, [bridges.spot(island), *clues], nodes=cells)
