"""The ways in which a loop goes wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.links import EMPTY, LINE
from deduce.core.facts import Fact, has
from deduce.core.state import State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import counted, sentence
from deduce.mechanics.loop.strands import Course, Leftover, Strand


class BrokenNode(Technique):
    """A branch, a dead end, or a stop that the loop can't pass through."""

    def __init__(self, course: Course) -> None:
        self._links = course.links
        self._stops = course.stops

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._links.nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lines, open_edges = self._links.sorted_at(state, unit)
        if len(lines) > 2 or (len(lines) + len(open_edges) < 2 and (lines or unit in self._stops)):
            yield Finding((), partial(self._argue, unit, lines))

    def _argue(self, node: int, lines: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links, name = self._links, self._links.name(node)
        premises = [has(edge, LINE) for edge in lines[:3]]
        if len(lines) > 2:
            text = f"{name} ~has three {links.nouns.line}s, but the loop can't branch"
            return Argument(lambda _: Words(sentence(text)), premises)
        premises += links.empties_at(state, node)
        if lines:
            return Argument(lambda _: Words(sentence(f"the loop ~comes to a dead end at {name}")), premises)
        text = f"the loop has to visit {name}, but ~has no way both in and out"
        return Argument(lambda _: Words(sentence(text)), premises, (self._stops[node],))


class ShortLoop(Technique):
    """A closed loop that leaves something out, or no room for a loop at all."""

    def __init__(self, course: Course) -> None:
        self._course = course

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for strand in self._course.strands(state.placed):
            if strand.is_closed and (leftover := self._course.leftover(state.placed, strand.nodes)):
                yield Finding((), partial(self._argue_closed, strand, leftover))
        if all(state.placed[edge] == EMPTY for edge in self._course.links.variables):
            yield Finding((), self._argue_no_room)

    def _argue_closed(self, strand: Strand, leftover: Leftover, state: State, _: Sequence[Fact]) -> Argument:
        length = counted(len(strand.edges), self._course.links.nouns.line)
        text = f"the loop ~closes after {length}, leaving out {leftover.name}"
        return Argument(lambda _: Words(sentence(text)), [*strand.premises, *leftover.premises], leftover.clues)

    def _argue_no_room(self, state: State, _: Sequence[Fact]) -> Argument:
        links = self._course.links
        text = f"no {links.nouns.gap} ~is open, so there ~is no room for a loop"
        return Argument(lambda _: Words(sentence(text)), (has(edge, EMPTY) for edge in links.variables))
