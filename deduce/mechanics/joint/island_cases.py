"""Island cases: list the few ways to finish one island, drop those that go wrong at a glance, keep what is shared."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from deduce.board.bridges import LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.board.graphs import reach, rim
from deduce.engine.english import count, listing, sentences
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.islands.mechanic import Islands, at_least, at_most
from deduce.mechanics.network.mechanic import ConnectedNetwork

_MOST_WAYS = 6

# The bridges on each of an island's unsettled routes.
Way = dict[int, int]


class _Fault(NamedTuple):
    """`outcome` follows "that would". It rests on the `routes` having no more room than the sketch leaves them."""

    outcome: str
    routes: list[int]
    islands: list[int]
    starved: int | None = None


class _Sketch:
    """The way's bridges shut the routes that they cross, and leave the islands that they reach less to spare."""

    def __init__(self, islands: Islands, state: State, island: int, way: Way) -> None:
        self._islands, self._bridges, self._state, self._way = islands, islands.bridges, state, way
        # Each route that is left with less room, with that room and the island that limits it, if one does.
        self.narrowed: dict[int, tuple[int, int | None]] = {route: (bridges, None) for route, bridges in way.items()}
        for route, bridges in way.items():
            if more := bridges - LEAST[state.candidates[route]]:
                neighbour = self._bridges.across(route, island)
                spare = islands.need(state, neighbour) - more
                for other in self._bridges.crossing[route]:
                    self._narrow(other, 0, None)
                for other in self._bridges.edges_at(neighbour):
                    if other not in way:
                        self._narrow(other, LEAST[state.candidates[other]] + spare, neighbour)

    def _most(self, route: int) -> int:
        return self.narrowed[route][0] if route in self.narrowed else MOST[self._state.candidates[route]]

    def _narrow(self, route: int, most: int, limit: int | None) -> None:
        if most < self._most(route):
            self.narrowed[route] = most, limit

    def _room(self, island: int) -> list[tuple[int, int, int | None]]:
        rooms = self._islands.rooms(self._state, island, counts_spare=True)
        return [(r, *self.narrowed[r]) if self._most(r) < most else (r, most, limit) for r, most, limit in rooms]

    def fault(self) -> _Fault | None:
        bridges = self._bridges
        for island in dict.fromkeys(end for route in self.narrowed for end in bridges.ends[route]):
            if (room := sum(most for _, most, _ in self._room(island))) < self._islands.numbers.get(island, 0):
                left = f"room for only {count(room)}" if room else "no room"
                return _Fault(f"leave {bridges.name(island)} {left}", [], [island], island)
        if shut := [route for route, (most, _) in self.narrowed.items() if not most]:
            values = self._state.placed.copy()
            for route in shut:
                values[route] = EMPTY
            piece = reach(bridges.around, 0, values, (EMPTY,))
            if len(piece) < len(bridges.nodes):
                piece = min(piece, sorted(set(bridges.nodes).difference(piece)), key=len)
                return _Fault(f"cut off {bridges.group_name(piece)[0]}", rim(bridges.around, piece), piece)
        return None

    def cite(self, fault: _Fault) -> tuple[list[Fact], list[int]]:
        """The premises of a fault, and the islands whose numbers it uses."""
        limits = [(route, *self.narrowed.get(route, (0, None))) for route in fault.routes]
        premises, islands = [], []
        if fault.starved is not None:
            limits, islands = self._room(fault.starved), [fault.starved]
        for route, most, limit in limits:
            if limit is not None:
                islands.append(limit)
                premises += self._islands.built(self._state, limit, route)
            elif most == MOST[self._state.candidates[route]] < 2:
                premises.append(at_most(route, most))
        return premises, islands


class IslandCases(Technique):
    def __init__(self, islands: Islands, network: ConnectedNetwork) -> None:
        self._islands = islands
        self._bridges = islands.bridges

    def units(self) -> Sequence[None]:
        return [None]

    def _ways(self, state: State, island: int) -> list[Way]:
        rooms = self._islands.rooms(state, island, counts_spare=True)
        totals = product(*(range(LEAST[state.candidates[route]], most + 1) for route, most, _ in rooms))
        ways = (zip(rooms, counts, strict=True) for counts in totals if sum(counts) == self._islands.numbers[island])
        return [{room.route: n for room, n in way if state.placed[room.route] == OPEN} for way in ways]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for island in self._islands.numbered:
            if self._islands.need(state, island) and 1 < len(ways := self._ways(state, island)) <= _MOST_WAYS:
                sound = [way for way in ways if not _Sketch(self._islands, state, island, way).fault()]
                for route in ways[0] if 0 < len(sound) < len(ways) else ():
                    least, most = min(way[route] for way in sound), max(way[route] for way in sound)
                    if least > min(way[route] for way in ways):
                        fact, against = at_least(route, least), [way for way in ways if way[route] < least]
                    elif most < max(way[route] for way in ways):
                        fact, against = at_most(route, most), [way for way in ways if way[route] > most]
                    else:
                        continue
                    if state.is_news(fact) and state.allows(fact):
                        yield Finding([fact], partial(self._argue, island, against))

    def _argue(self, island: int, against: list[Way], state: State, wanted: Sequence[Fact]) -> OldArgument:
        islands, bridges = self._islands, self._bridges
        premises, clues = islands.cite_rooms(state, islands.rooms(state, island, counts_spare=True))
        premises += islands.built(state, island)
        nodes = [island, *(other for _, other in bridges.around[island])]
        failing: dict[str, list[str]] = {}
        for way in against:
            sketch = _Sketch(islands, state, island, way)
            fault = sketch.fault()
            assert fault
            more_premises, used = sketch.cite(fault)
            premises += more_premises
            clues += map(bridges.spot, used)
            nodes += fault.islands
            added = ((route, total - LEAST[state.candidates[route]]) for route, total in sorted(way.items()))
            name = listing(f"{count(n)} to {bridges.spot(bridges.across(route, island))}" for route, n in added if n)
            failing.setdefault(fault.outcome, []).append(name)
        lines = [f"sending {', or '.join(names)} would {outcome}" for outcome, names in failing.items()]
        head = f"{bridges.name(island)} ~needs {count(islands.need(state, island))} more"
        result = f"however else it is finished, {bridges.old_stating(wanted[0])}"
        words = OldWords(sentences(head, *lines, result))
        return OldArgument(lambda _: words, premises, [bridges.spot(island), *clues], nodes=bridges.cells_at(nodes))
