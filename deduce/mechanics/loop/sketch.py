"""One shape, lightly drawn in to see at a glance whether it breaks a rule."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, Phrase, Words
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.strands import Course, Leftover
from deduce.reasoning.citing import settled


class Fault(NamedTuple):
    """`outcome` follows "the loop would". It rests on the sketch's values of `edges`, and on the `grounds`."""

    outcome: Words
    edges: Sequence[int]
    grounds: Grounds


class Cause(NamedTuple):
    """Why a sketch settles an edge: its values of other `edges`, and a rule or some clues."""

    edges: Sequence[int] = ()
    rules: Sequence[str] = ()
    clues: Sequence[str] = ()


_SUPPOSED = Cause()


class Trace(NamedTuple):
    """All that something in a sketch rests on."""

    edges: list[int]
    causes: list[Cause]
    # Those of the edges that the sketch had to draw, and those that it left empty lest the loop close early.
    forced: list[int]
    closers: list[int]

    def grounds(self, state: State) -> Grounds:
        clues = [clue for cause in self.causes for clue in cause.clues]
        rules = [rule for cause in self.causes for rule in cause.rules]
        return Grounds(settled(state, self.edges), clues, rules)


# Whether a sketch's values spoil a clue at the edge just drawn. The fault itself is worked out only if it is told.
Spoils = Callable[[State, list[int], int], Callable[[], Fault] | None]


class Sketch:
    """A loose end that has one way on is followed, for at most `most_forced` lines in all. No clue adds a mark."""

    def __init__(self, course: Course, spoils: Spoils, state: State, shape: Shape, most_forced: int) -> None:
        self.shape = shape
        self.values = state.placed.copy()
        # For each edge that the sketch settles.
        self.causes: dict[int, Cause] = {}
        self._closers: set[int] = set()
        self._course = course
        self._links = course.links
        self._ends = course.ends(state)
        self._far: dict[int, int] = {}
        self._closed_at: int | None = None
        self._drawn: list[int] = []
        self._forced_left = most_forced
        self._sees_closers = most_forced > 0
        self.fault: Callable[[], Fault] | None = None
        for edge, value in shape.marks.items():
            if self.values[edge] == OPEN:
                self._draw(edge, value, _SUPPOSED)
        for edge in self._drawn:
            self.fault = self._at_ends_of(edge) or self._early_loop() or spoils(state, self.values, edge)
            if self.fault:
                break

    def _draw(self, edge: int, value: int, cause: Cause) -> None:
        self.values[edge], self.causes[edge] = value, cause
        self._drawn.append(edge)
        if value == LINE:
            one, other = self._links.ends[edge]
            first, last = self._other_end(one), self._other_end(other)
            self._far[first], self._far[last] = last, first
            if first == other:
                self._closed_at = one

    def _other_end(self, node: int) -> int:
        return self._far.get(node, self._ends.far[node])

    def _at_ends_of(self, edge: int) -> Callable[[], Fault] | None:
        links = self._links
        for node in links.ends[edge]:
            lines, open_edges = links.sorted_by(self.values, node)
            if len(lines) > 2:
                return partial(self._branch, node, lines)
            if len(lines) == 2:
                for side_turning in open_edges:
                    self._draw(side_turning, EMPTY, self._at(node, lines))
            elif lines and not open_edges:
                return partial(self._dead_end, node)
            elif lines and self._sees_closers:
                self._follow(node, lines[0], open_edges)
        return None

    def _at(self, node: int, edges: Sequence[int]) -> Cause:
        return Cause(edges, [self._course.rule_at[node]])

    def _branch(self, node: int, lines: Sequence[int]) -> Fault:
        point = self._links.point(node, PATTERN)
        outcome = Phrase("meet the frame three times") if node == self._links.frame else Phrase("branch at", point)
        return Fault(outcome, lines[:3], Grounds(rules=[self._course.rule_at[node]]))

    def _dead_end(self, node: int) -> Fault:
        outcome = Phrase("come to a dead end at", self._links.point(node, PATTERN))
        return Fault(outcome, self._links.edges_at(node), Grounds(rules=[self._course.rule_at[node]]))

    def _follow(self, node: int, line: int, open_edges: Sequence[int]) -> None:
        links, course = self._links, self._course
        if self._forced_left and len(open_edges) == 1:
            self._forced_left -= 1
            others = [edge for edge in links.edges_at(node) if edge != open_edges[0]]
            self._draw(open_edges[0], LINE, self._at(node, others))
        elif self._forced_left and node in course.straight_through:
            onward = links.toward[node].get(links.direction(node, line) ^ 2)
            if onward is not None and onward in open_edges:
                self._forced_left -= 1
                self._draw(onward, LINE, Cause([line], clues=[course.stops[node]]))
        for edge in open_edges if len(open_edges) > 1 else ():
            if self.values[edge] == OPEN and links.across(edge, node) == self._other_end(node):
                strand = course.strand_through(self.values, node)
                is_whole = {strand.nodes[0], strand.nodes[-1]} == set(links.ends[edge])
                if is_whole and (leftover := self._leftover(strand.nodes, [edge, *strand.edges])):
                    self._closers.add(edge)
                    rules = [course.rule, *leftover.rules]
                    self._draw(edge, EMPTY, Cause([*strand.edges, *leftover.edges], rules, leftover.clues))

    def _leftover(self, nodes: Sequence[int], edges: Sequence[int]) -> Leftover | None:
        return self._course.leftover(self.values, nodes, edges)

    def _early_loop(self) -> Callable[[], Fault] | None:
        if self._closed_at is not None:
            strand, self._closed_at = self._course.strand_through(self.values, self._closed_at), None
            if strand.is_closed and (leftover := self._leftover(strand.nodes, strand.edges)):
                outcome = Phrase("close early and leave", leftover.outcome)
                return partial(Fault, outcome, [*strand.edges, *leftover.edges], self._course.too_short(leftover))
        return None

    def trace(self, edges: Iterable[int]) -> Trace:
        found = list(dict.fromkeys(edges))
        for edge in found:
            found += [cause for cause in self.causes.get(edge, _SUPPOSED).edges if cause not in found]
        derived = [edge for edge in self._drawn if edge in found and self.causes[edge] is not _SUPPOSED]
        return Trace(
            found,
            [self.causes[edge] for edge in derived],
            forced=[edge for edge in derived if self.values[edge] == LINE],
            closers=[edge for edge in derived if edge in self._closers],
        )
