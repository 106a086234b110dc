"""The ways in which a loop goes wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.engine.english import counted, sentence
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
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

    def _argue(self, node: int, lines: Sequence[int], state: State, _: Sequence[Fact]) -> OldArgument:
        links, name, cells = self._links, self._links.name(node), self._links.cells_at([node])
        loop = f"the {links.nouns.loop}"
        premises = [has(edge, LINE) for edge in lines[:3]]
        if len(lines) > 2:
            fault = "has only two ends" if node == links.frame else "can't branch"
            text = f"{name} ~has three {links.nouns.line}s, but {loop} {fault}"
            return OldArgument(lambda _: OldWords(sentence(text)), premises, nodes=cells)
        premises += links.empties_at(state, node)
        if lines:
            fault = "~has one end on the frame and no room for the other" if node == links.frame else ""
            text = f"{loop} {fault or f'~comes to a dead end at {name}'}"
            return OldArgument(lambda _: OldWords(sentence(text)), premises, nodes=cells)
        text = f"the loop has to visit {name}, but ~has no way both in and out"
        return OldArgument(lambda _: OldWords(sentence(text)), premises, (self._stops[node],))


class ShortLoop(Technique):
    """A closed loop that leaves something out, or no room for a loop at all."""

    is_incremental = True

    def __init__(self, course: Course) -> None:
        self._course = course

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ends = self._course.ends(state)
        for node in ends.closed_at:
            strand = self._course.strand_through(state.placed, node)
            if strand.is_closed and (leftover := self._course.leftover(state.placed, strand.nodes)):
                yield Finding((), partial(self._argue_closed, strand, leftover))
        if ends.empties == len(self._course.links.variables):
            yield Finding((), self._argue_no_room)

    def _argue_closed(self, strand: Strand, leftover: Leftover, state: State, _: Sequence[Fact]) -> OldArgument:
        links = self._course.links
        leftover = self._course.nearest_leftover(state, strand.nodes, strand.nodes[0]) or leftover
        closes = "~closes" if links.frame is None else "~is finished"
        length = counted(len(strand.edges), links.nouns.line)
        text = f"the {links.nouns.loop} {closes} after {length}, leaving {leftover.outcome}"
        return OldArgument(lambda _: OldWords(sentence(text)), [*strand.premises, *leftover.premises], leftover.clues)

    def _argue_no_room(self, state: State, _: Sequence[Fact]) -> OldArgument:
        links = self._course.links
        text = f"no {links.nouns.gap} ~is open, so there ~is no room for a {links.nouns.loop}"
        return OldArgument(lambda _: OldWords(sentence(text)), (has(edge, EMPTY) for edge in links.variables))
