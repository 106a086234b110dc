"""A split or two, lightly drawn in to see at a glance whether they break a rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.facts import bits, has
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, Phrase, Series, Words
from deduce.mechanics.runs.bans import BanFinder, PlainBan, SplitBan
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.cases import Outcome
from deduce.reasoning.sight import marked

MOST_SKETCHED = 8


class Split(NamedTuple):
    choices: Choices
    place_in_table: int


class Sketch:
    """The splits must agree on every gap. Any other number that they complete has its arms stopped too."""

    def __init__(self, state: State, splits: Sequence[Split]) -> None:
        self.numbers = [split.choices.number for split in splits]
        self.links = self.numbers[0].links
        self.edges = {edge: value for choices, index in splits for edge, value in choices.edges_under(index).items()}
        self.values = state.placed.copy()
        self.candidates = state.candidates.copy()
        for edge, value in self.edges.items():
            self._draw(edge, value)
        self.in_line = list(dict.fromkeys(near.other for number in self.numbers for near in number.in_line))
        self._stopped_by: dict[int, Number] = {}
        for other in self.in_line:
            seen = other.seen(self.candidates)
            if sum(seen) == other.value:
                for edge in other.open_tips(self.candidates, seen).values():
                    self._draw(edge, EMPTY)
                    self._stopped_by[edge] = other

    def _draw(self, edge: int, value: int) -> None:
        self.values[edge] = value
        self.candidates[edge] = 1 << value

    def fault(self, harm: Words, edges: Iterable[int], grounds: Grounds) -> Outcome:
        """`harm` follows "that would". It rests on the sketch's values of `edges`, and on the `grounds`."""
        edges = list(edges)
        completed = list(dict.fromkeys(self._stopped_by[edge] for edge in edges if edge in self._stopped_by))
        for other in completed:
            edges += other.in_view(self.candidates, DIRECTIONS)
        if completed:
            harm = Phrase("complete", Series(other.subject() for other in completed), "too, and", harm)
        real = [has(e, self.values[e]) for e in edges if e not in self.edges and e not in self._stopped_by]
        cited = Grounds(real) + grounds + Grounds.of(other.grounds for other in completed)
        return Outcome(Phrase(harm, marked("", BLOCKER, real)), cited)


# The words of the fault follow "that would".
FaultFinder = Callable[[Sketch], Outcome | None]


def miscount(sketch: Sketch) -> Outcome | None:
    for other in sketch.in_line:
        total, room = sum(other.seen(sketch.candidates)), sum(other.rooms(sketch.candidates))
        if total > other.value:
            harm = Phrase("give", other.subject(), count(total))
            return sketch.fault(harm, other.in_view(sketch.candidates, DIRECTIONS), other.grounds)
        if room < other.value:
            harm = Phrase("leave", other.subject(), f"room for only {count(room)}" if room else "no room at all")
            return sketch.fault(harm, other.blockers(sketch.candidates, DIRECTIONS), other.grounds)
    return None


def banning(find_fault: FaultFinder) -> BanFinder:
    """Ban each split that has this fault, if the splits are few."""

    def bans(state: State, choices: Choices, alive: int) -> Iterator[SplitBan]:
        if alive.bit_count() <= MOST_SKETCHED:
            for index in bits(alive):
                if fault := find_fault(Sketch(state, [Split(choices, index)])):
                    yield PlainBan(1 << index, None, fault.grounds, partial(Phrase, "that would", fault.words))

    return bans
