"""One shape, lightly drawn in to see at a glance whether it breaks a rule."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.facts import Fact
from deduce.engine.state import OPEN, State
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.strands import Course, Leftover


class Fault(NamedTuple):
    """`outcome` follows "the loop would". It rests on the sketch's values of `edges`, and on the other citations."""

    outcome: str
    edges: Sequence[int]
    clues: Sequence[str] = ()
    cells: Sequence[int] = ()
    premises: Sequence[Fact] = ()


class Trace(NamedTuple):
    """All the edges and clues that something in a sketch rests on."""

    edges: list[int]
    clues: list[str]
    # Those of the edges that the sketch had to draw, and those that it left empty lest the loop close early.
    forced: list[int]
    closers: list[int]


# Whether a sketch's values spoil a clue at the edge just drawn. The fault itself is worked out only if it is told.
Spoils = Callable[[State, list[int], int], Callable[[], Fault] | None]


class Sketch:
    """A loose end that has one way on is followed, for at most `most_forced` lines in all. No clue adds a mark."""

    def __init__(self, course: Course, spoils: Spoils, state: State, shape: Shape, most_forced: int) -> None:
        self.shape = shape
        self.values = state.placed.copy()
        # For each edge that the sketch settles, the edges that settle it.
        self.causes: dict[int, Sequence[int]] = {}
        self._clues: dict[int, Sequence[str]] = {}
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
                self._draw(edge, value, ())
        for edge in self._drawn:
            self.fault = self._at_ends_of(edge) or self._early_loop() or spoils(state, self.values, edge)
            if self.fault:
                break

    def _draw(self, edge: int, value: int, causes: Sequence[int]) -> None:
        self.values[edge], self.causes[edge] = value, causes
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
                outcome = "meet the frame three times" if node == links.frame else f"branch at {links.spot(node)}"
                return partial(Fault, outcome, lines[:3], (), links.cells_at([node]))
            if len(lines) == 2:
                for side_turning in open_edges:
                    self._draw(side_turning, EMPTY, lines)
            elif lines and not open_edges:
                outcome = f"come to a dead end at {links.spot(node)}"
                return partial(Fault, outcome, links.edges_at(node), (), links.cells_at([node]))
            elif lines and self._sees_closers:
                self._follow(node, lines[0], open_edges)
        return None

    def _follow(self, node: int, line: int, open_edges: Sequence[int]) -> None:
        links, course = self._links, self._course
        if self._forced_left and len(open_edges) == 1:
            self._forced_left -= 1
            self._draw(open_edges[0], LINE, [edge for edge in links.edges_at(node) if edge != open_edges[0]])
        elif self._forced_left and node in course.straight_through:
            onward = links.toward[node].get(links.direction(node, line) ^ 2)
            if onward is not None and onward in open_edges:
                self._forced_left -= 1
                self._clues[onward] = [course.stops[node]]
                self._draw(onward, LINE, [line])
        for edge in open_edges if len(open_edges) > 1 else ():
            if self.values[edge] == OPEN and links.across(edge, node) == self._other_end(node):
                strand = course.strand_through(self.values, node)
                is_whole = {strand.nodes[0], strand.nodes[-1]} == set(links.ends[edge])
                if is_whole and (leftover := self._leftover(strand.nodes, [edge, *strand.edges])):
                    self._closers.add(edge)
                    self._clues[edge] = leftover.clues
                    self._draw(edge, EMPTY, [*strand.edges, *leftover.edges])

    def _leftover(self, nodes: Sequence[int], edges: Sequence[int]) -> Leftover | None:
        return self._course.leftover(self.values, nodes, edges)

    def _early_loop(self) -> Callable[[], Fault] | None:
        if self._closed_at is not None:
            strand, self._closed_at = self._course.strand_through(self.values, self._closed_at), None
            if strand.is_closed and (leftover := self._leftover(strand.nodes, strand.edges)):
                outcome = f"close early and leave {leftover.outcome}"
                return partial(Fault, outcome, [*strand.edges, *leftover.edges], leftover.clues)
        return None

    def trace(self, edges: Iterable[int]) -> Trace:
        found = list(dict.fromkeys(edges))
        seen = set(found)
        for edge in found:
            found += [cause for cause in self.causes.get(edge, ()) if cause not in seen]
            seen.update(self.causes.get(edge, ()))
        derived = [edge for edge in self._drawn if edge in seen and self.causes[edge]]
        return Trace(
            found,
            [clue for edge in derived for clue in self._clues.get(edge, ())],
            [edge for edge in derived if self.values[edge] == LINE],
            [edge for edge in derived if edge in self._closers],
        )
