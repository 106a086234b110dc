"""An island's number counts its bridges, and no two bridges cross."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.bridges import DOUBLE, LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted, sentence
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Mix, Options

# What an island with no number still needs: more than any group could give it.
_ANY_NEED = 1 << 20


class Room(NamedTuple):
    """The most bridges that a route can carry, and the island at its far end, if that is what limits it."""

    route: int
    most: int
    limited_by: int | None = None


def at_least(route: int, bridges: int) -> Fact:
    return has(route, DOUBLE) if bridges == DOUBLE else lacks(route, EMPTY)


def at_most(route: int, bridges: int) -> Fact:
    return lacks(route, DOUBLE) if bridges else has(route, EMPTY)


class Islands(Mechanic):
    def __init__(self, board: Board) -> None:
        self.bridges = bridges = board.bridges
        self.numbers = {
            island: board.numbers[cell] for island, cell in enumerate(bridges.sites) if cell in board.numbers
        }
        self.numbered = list(self.numbers)
        board.model.tacit.append(self._crossing_bridge)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["islands"]

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        has_links = any(options.get("along") == "links" for options in mix.values())
        return "draws bridges, so no other mechanic can run along links" if has_links else None

    def _crossing_bridge(self, state: State, fact: Fact) -> Grounds | None:
        """Nobody marks a route that a bridge crosses."""
        route = variable_of(fact)
        for other in self.bridges.crossing.get(route, ()) if fact == has(route, EMPTY) else ():
            for bridge in (lacks(other, EMPTY), has(other, 1), has(other, DOUBLE)):
                if state.came_before(bridge, fact):
                    return Grounds([bridge], rules=["*"])
        return None

    def notes(self) -> list[str]:
        return [
            "A route is the water between two islands. One that a bridge crosses is shut, without a step to say so."
        ]

    def need(self, state: State, island: int) -> int:
        """How many more bridges."""
        built = sum(LEAST[state.candidates[route]] for route, _ in self.bridges.around[island])
        return self.numbers.get(island, _ANY_NEED) - built

    def built(self, state: State, island: int, but: int | None = None) -> list[Fact]:
        counts = ((route, LEAST[state.candidates[route]]) for route in self.bridges.edges_at(island))
        return [at_least(route, bridges) for route, bridges in counts if bridges and route != but]

    def rooms(self, state: State, island: int, counts_spare: bool) -> list[Room]:
        """A neighbour limits a route by its number; or, if `counts_spare`, by what its other bridges leave of that."""
        found = []
        for route, other in self.bridges.around[island]:
            least, most = LEAST[state.candidates[route]], MOST[state.candidates[route]]
            limit = self.numbers.get(other, DOUBLE)
            if counts_spare and least < most:
                limit = least + self.need(state, other)
            found.append(Room(route, limit, other) if least <= limit < most else Room(route, most))
        return found

    def cite_rooms(self, state: State, rooms: Sequence[Room]) -> tuple[list[Fact], list[str]]:
        premises, clues = [], []
        for route, most, other in rooms:
            if other is not None:
                clues.append(self.bridges.spot(other))
                premises += self.built(state, other, route) * (self.numbers[other] > most)
            elif most < DOUBLE:
                premises.append(at_most(route, most))
        return premises, clues

    def _total(self, island: int, values: Sequence[int]) -> int:
        return sum(values[route] for route in self.bridges.edges_at(island))

    def check(self, values: Sequence[int]) -> bool:
        crossed = any(
            values[route] and values[other] for route, others in self.bridges.crossing.items() for other in others
        )
        return not crossed and all(self._total(island, values) == number for island, number in self.numbers.items())

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(self._total(island, values)) for island, cell in enumerate(self.bridges.sites)}

    def add_clauses(self, sink: ClauseSink) -> None:
        for route, others in self.bridges.crossing.items():
            for other in others:
                sink.add([sink.literal(route, EMPTY), sink.literal(other, EMPTY)])
        for island, number in self.numbers.items():
            routes = self.bridges.edges_at(island)
            units = [lit for route in routes for lit in (-sink.literal(route, EMPTY), sink.literal(route, DOUBLE))]
            sink.exactly(number, units, self.bridges.spot(island))

    def clash_detectors(self) -> list[Technique]:
        return [_WrongCount(self), _Crossed(self)]


class OnIslands(Technique):
    """A technique that looks at one numbered island and its own routes."""

    def __init__(self, islands: Islands) -> None:
        self._islands = islands
        self._bridges = islands.bridges

    def units(self) -> Sequence[Sequence[int] | None]:
        return [self._bridges.edges_at(island) for island in self._islands.numbered]


class _WrongCount(OnIslands):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        island = self._islands.numbered[unit]
        room = sum(MOST[state.candidates[route]] for route, _ in self._bridges.around[island])
        if room < self._islands.numbers[island] or self._islands.need(state, island) < 0:
            yield Finding((), partial(self._argue, island, room))

    def _argue(self, island: int, room: int, state: State, _: Sequence[Fact]) -> OldArgument:
        islands, number = self._islands, self._islands.numbers[island]
        if room < number:
            fault = f"room for only {counted(room, 'bridge')}" if room else "no room for a bridge"
            premises = islands.cite_rooms(
                state, [Room(r, MOST[state.candidates[r]]) for r in self._bridges.edges_at(island)]
            )[0]
        else:
            fault, premises = counted(number - islands.need(state, island), "bridge"), islands.built(state, island)
        text = sentence(f"{self._bridges.name(island)} ~has {fault}")
        return OldArgument(lambda _: OldWords(text), premises, [self._bridges.spot(island)])


class _Crossed(Technique):
    def __init__(self, islands: Islands) -> None:
        self._bridges = islands.bridges
        self._pairs = [(r, other) for r, others in self._bridges.crossing.items() for other in others if r < other]

    def units(self) -> Sequence[Sequence[int]]:
        return self._pairs

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        one, other = pair = self._pairs[unit]
        if LEAST[state.candidates[one]] and LEAST[state.candidates[other]]:
            words = OldWords(sentence(f"the bridges {self._bridges.named(pair)} ~cross"))
            yield Finding(
                (), lambda state, wanted: OldArgument(lambda _: words, (lacks(route, EMPTY) for route in pair))
            )
