"""The ways in which a loop goes wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.loop.strands import Course, Leftover, Strand
from deduce.reasoning.citing import settled
from deduce.reasoning.connected import fence_round


class BrokenNode(Technique):
    """A branch, a dead end, or a stop that the loop can't pass through."""

    def __init__(self, course: Course) -> None:
        self._links = course.links
        self._stops = course.stops
        self._rule_at = course.rule_at

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._links.nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lines, open_edges = self._links.sorted_at(state, unit)
        if len(lines) > 2:
            yield Finding((), partial(self._argue_branch, unit, lines[:3]))
        elif len(lines) + len(open_edges) < 2 and (lines or unit in self._stops):
            yield Finding((), partial(self._argue_no_way, unit, lines))

    def _argue_branch(self, node: int, lines: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links, subject = self._links, self._links.node(node, PATTERN)
        three = Place(f"three {links.nouns.line}s", PATTERN, variables=tuple(lines))
        rule = "has only two ends" if node == links.frame else "can't branch"
        reason = Phrase(Clause(subject, "have", three), f", but the {links.nouns.loop} {rule}")
        grounds = Grounds(settled(state, lines), rules=[self._rule_at[node]])
        return Argument(grounds, lambda _: Account(subject, [reason]))

    def _argue_no_way(self, node: int, lines: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links, subject = self._links, self._links.node(node, PATTERN)
        loop = Place(f"the {links.nouns.loop}", PATTERN, variables=tuple(lines))
        shut = fence_round(links, state.placed, [node])
        grounds = Grounds(settled(state, [*lines, *shut.variables]), rules=[self._rule_at[node]])
        reason: Words
        if not lines:
            grounds += Grounds(clues=[self._stops[node]])
            no_way = Clause("it", "have", shut.called("no way both in and out"))
            reason = Phrase(loop, "has to visit", subject, ", but", no_way)
        elif node == links.frame:
            reason = Clause(loop, "have", "one end on the frame and", shut.called("no room"), "for the other")
        else:
            reason = Clause(loop, "come", "to", shut.called("a dead end"), "at", subject)
        return Argument(grounds, lambda _: Account(subject, [reason]))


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

    def _argue_closed(self, strand: Strand, leftover: Leftover, state: State, _: Sequence[Fact]) -> Argument:
        links = self._course.links
        leftover = self._course.nearest_leftover(state, strand.nodes, strand.nodes[0]) or leftover
        loop, length = strand.place(f"the {links.nouns.loop}"), counted(len(strand.edges), links.nouns.line)
        closes = Clause(loop, "close" if links.frame is None else "be finished", f"after {length}")
        account = Account(loop, [Phrase(closes, ", leaving", leftover.outcome)])
        grounds = Grounds(strand.premises + leftover.premises) + self._course.too_short(leftover)
        return Argument(grounds, lambda _: account)

    def _argue_no_room(self, state: State, _: Sequence[Fact]) -> Argument:
        nouns, edges = self._course.links.nouns, tuple(self._course.links.variables)
        gaps = Place(f"no {nouns.gap}", BLOCKER, variables=edges)
        reason = Phrase(Clause(gaps, "be", "open"), ", so", Clause("there", "be", f"no room for a {nouns.loop}"))
        grounds = Grounds(settled(state, edges), rules=[self._course.rule])
        return Argument(grounds, lambda _: Account(gaps.called("the grid"), [reason]))
