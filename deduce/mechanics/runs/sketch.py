"""One arm or one split, lightly drawn in to see at a glance whether it breaks a rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, bits, has, variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, CASE, Phrase, Place, Series, Words
from deduce.mechanics.runs.bans import BanFinder, SplitBan
from deduce.mechanics.runs.number import Number, Position
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.citing import marked


class Fault(NamedTuple):
    """Its `harm` follows "that would". `length` is how far it is followed, and `weight` counts its cases."""

    harm: Words
    grounds: Grounds
    length: int = 0
    weight: int = 1


class _Cross(NamedTuple):
    """Why a sketch leaves a gap empty: a number is `complete`, or else the loop has passed through a node."""

    grounds: Grounds
    complete: Number | None = None


class Sketch:
    """Some of a number's own `marks`, with crosses where they complete a number or, on a loop, fill a node."""

    def __init__(self, position: Position, choices: Choices, marks: Mapping[int, int]) -> None:
        self.number = choices.number
        self.links = self.number.links
        self.loop_rules = choices.loop_rules
        self.placed = position.placed.copy()
        self.candidates = position.candidates.copy()
        self._own = marks
        self._crosses: dict[int, _Cross] = {}
        for edge, value in self._own.items():
            self._draw(edge, value)
        # Those that its arms pass through or end at.
        self.nodes = {node for edge, value in self._own.items() if value == LINE for node in self.links.ends[edge]}
        if self.loop_rules:
            self._fill_nodes()
        self._stop_complete_numbers()

    def _draw(self, edge: int, value: int) -> None:
        self.placed[edge] = value
        self.candidates[edge] = 1 << value

    def _cross_out(self, edges: Iterable[int], cross: _Cross) -> None:
        for edge in edges:
            if self.placed[edge] == OPEN:
                self._draw(edge, EMPTY)
                self._crosses[edge] = cross

    def _fill_nodes(self) -> None:
        for node in sorted(self.nodes):
            edges = self.links.edges_at(node)
            lines = [edge for edge in edges if self.placed[edge] == LINE]
            if len(lines) == 2:
                self._cross_out(edges, _Cross(Grounds(self.marks(lines), rules=[self.loop_rules[node]])))

    def _stop_complete_numbers(self) -> None:
        for in_line in self.number.in_line:
            other = in_line.other
            seen = other.seen(self.candidates)
            if sum(seen) == other.value:
                grounds = other.grounds + Grounds(other.arm_lines(self, DIRECTIONS))
                self._cross_out(other.open_tips(self.candidates, seen).values(), _Cross(grounds, other))

    def changed(self) -> set[int]:
        return {*self._own, *self._crosses}

    def marks(self, edges: Iterable[int]) -> list[Fact]:
        return [has(edge, self.placed[edge]) for edge in edges]

    def fault(self, harm: Words, grounds: Grounds, length: int = 0, weight: int = 1) -> Fault:
        """The `grounds` cite marks of the sketch. The fault cites what was on the board before it."""
        crossed = [edge for edge in map(variable_of, grounds.premises) if edge in self._crosses]
        crosses = [self._crosses[edge] for edge in crossed]
        grounds += Grounds.of(cross.grounds for cross in crosses)
        if complete := dict.fromkeys(cross.complete for cross in crosses if cross.complete):
            harm = Phrase("complete", Series(other.subject() for other in complete), "and", harm)
        changed = self.changed()
        real = [fact for fact in grounds.premises if variable_of(fact) not in changed]
        drawn = Place("", CASE, supposed=tuple(self.marks([*self._own, *crossed])))
        words = Phrase(harm, drawn, marked(real, BLOCKER))
        return Fault(words, Grounds(real, grounds.clues, grounds.rules), length, weight)


FaultFinder = Callable[[Sketch], Fault | None]


class FaultBan(SplitBan):
    is_drawn = True

    def __init__(self, mask: int, way: int | None, fault: Fault) -> None:
        super().__init__(mask, way, fault.grounds)
        self.weight = fault.weight
        self.length = fault.length
        self._harm = fault.harm

    def effect(self, cases: int) -> Words:
        return self._harm


def banning(find_fault: FaultFinder) -> BanFinder:
    """Ban each arm that has this fault; and each whole split, if they are few enough for a player to draw each."""

    def bans(position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
        are_few = alive.bit_count() <= MOST_CASES
        for way, ray in enumerate(choices.number.near):
            for length, edge in enumerate(ray, 1):
                reaching = choices.splits.arm[way][length]
                # A whole split shows more than one of its arms does.
                if (reaching & alive).bit_count() <= (1 if are_few else 0):
                    break
                if position.placed[edge] != OPEN:
                    continue
                if fault := find_fault(Sketch(position, choices, dict.fromkeys(ray[:length], LINE))):
                    yield FaultBan(reaching, way, fault)
                    break
        if are_few:
            for index in bits(alive):
                if fault := find_fault(Sketch(position, choices, choices.edges_under(index))):
                    yield FaultBan(1 << index, None, fault)

    return bans
