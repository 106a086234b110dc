"""A split or two, lightly drawn in to see at a glance whether they break a rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from deduce.board.edges import EMPTY
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, has
from deduce.engine.state import State
from deduce.mechanics.runs.bans import Ban, BanFinder, PlainBan
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Position

MOST_SKETCHED = 8


class Fault(NamedTuple):
    """`outcome` follows "that would"."""

    outcome: str
    premises: Sequence[Fact]
    clues: Sequence[str]
    nodes: Sequence[int]


class Sketch:
    """The splits must agree on every gap. Any other number that they complete has its arms stopped too."""

    def __init__(self, state: State, splits: Sequence[tuple[Position, int]]) -> None:
        self.numbers = [position.number for position, _ in splits]
        self.links = self.numbers[0].links
        self.edges = {edge: value for position, index in splits for edge, value in position.edges_under(index).items()}
        self.values = values = state.placed.copy()
        for edge, value in self.edges.items():
            values[edge] = value
        self.in_line = list(dict.fromkeys(other for number in self.numbers for _, _, other in number.in_line))
        self._stopped_by: dict[int, Number] = {}
        for other in self.in_line:
            drawn = other.drawn_arms(values)
            if sum(drawn) == other.value:
                for _, edge in other.open_tips(values, drawn):
                    values[edge], self._stopped_by[edge] = EMPTY, other

    def fault(self, outcome: str, edges: Iterable[int], nodes: Sequence[int] = (), clues: Sequence[str] = ()) -> Fault:
        """`edges` are those whose values in the sketch the fault rests on."""
        edges = list(edges)
        completed = list(dict.fromkeys(self._stopped_by[edge] for edge in edges if edge in self._stopped_by))
        for other in completed:
            edges += other.drawn_edges(self.values)
        if completed:
            outcome = f"complete {listing(other.name for other in completed)} too, and {outcome}"
        premises = [has(e, self.values[e]) for e in edges if e not in self.edges and e not in self._stopped_by]
        return Fault(outcome, premises, [*clues, *(other.clue for other in completed)], nodes)


FaultFinder = Callable[[Sketch], Fault | None]


def miscount(sketch: Sketch) -> Fault | None:
    for other in sketch.in_line:
        total, room = sum(other.drawn_arms(sketch.values)), sum(other.rooms(sketch.values))
        if total > other.value:
            return sketch.fault(f"give {other.name} {count(total)}", other.drawn_edges(sketch.values), (), [other.clue])
        if room < other.value:
            outcome = f"leave {other.name} {f'room for only {count(room)}' if room else 'no room at all'}"
            return sketch.fault(outcome, other.stopping_edges(sketch.values), (), [other.clue])
    return None


def banning(find_fault: FaultFinder) -> BanFinder:
    """Ban each split that has this fault, if the splits are few."""

    def bans(state: State, position: Position, alive: int) -> Iterator[Ban]:
        if alive.bit_count() <= MOST_SKETCHED:
            for index in bits(alive):
                if fault := find_fault(Sketch(state, [(position, index)])):
                    yield PlainBan(f"that would {fault.outcome}", 1 << index, None, *fault[1:])

    return bans
