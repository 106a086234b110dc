"""One shape, lightly drawn in to see at a glance whether it breaks a rule."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.core.facts import Fact
from deduce.core.state import OPEN, State
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.strands import Course


class Fault(NamedTuple):
    """`outcome` follows "the loop would". It rests on the sketch's values of `edges`, and on the other citations."""

    outcome: str
    edges: Sequence[int]
    clues: Sequence[str] = ()
    cells: Sequence[int] = ()
    premises: Sequence[Fact] = ()


# Whether a sketch's values spoil a clue at the edge just drawn. The fault itself is worked out only if it is told.
Spoils = Callable[[State, list[int], int], Callable[[], Fault] | None]


class Sketch:
    """A shape, lightly drawn in. A loose end with one way on is followed for at most `most_forced` lines."""

    def __init__(self, course: Course, spoils: Spoils, state: State, shape: Shape, most_forced: int) -> None:
        self.shape = shape
        self.values = state.placed.copy()
        # For each edge that the sketch settles, the edges that settle it.
        self.causes: dict[int, Sequence[int]] = {}
        self._course = course
        self._spoils = spoils
        self._state = state
        self._links = course.links
        self._ends = course.ends(state)
        self._far: dict[int, int] = {}
        self._closed_at: int | None = None
        self._drawn: list[int] = []
        self._forced_left = most_forced
        for edge, value in shape.marks.items():
            if self.values[edge] == OPEN:
                self._draw(edge, value, ())
        self.fault = next(filter(None, map(self._fault_at, self._drawn)), None)

    def _draw(self, edge: int, value: int, causes: Sequence[int]) -> None:
        self.values[edge], self.causes[edge] = value, causes
        self._drawn.append(edge)
        if value == LINE:
            one, other = self._links.ends[edge]
            first, last = (self._far.get(node, self._ends.far[node]) for node in (one, other))
            self._far[first], self._far[last] = last, first
            if first == other:
                self._closed_at = one

    def _fault_at(self, edge: int) -> Callable[[], Fault] | None:
        links, values = self._links, self.values
        for node in links.ends[edge]:
            edges = links.edges_at(node)
            lines, open_edges = [e for e in edges if values[e] == LINE], [e for e in edges if values[e] == OPEN]
            if len(lines) > 2:
                return partial(Fault, f"branch at {links.spot(node)}", lines[:3], (), links.cells_at([node]))
            if len(lines) == 2:
                for side_turning in open_edges:
                    self._draw(side_turning, EMPTY, lines)
            elif lines and not open_edges:
                return partial(Fault, f"come to a dead end at {links.spot(node)}", edges, (), links.cells_at([node]))
            elif lines and len(open_edges) == 1 and self._forced_left:
                self._forced_left -= 1
                self._draw(open_edges[0], LINE, [e for e in edges if e != open_edges[0]])
        if self._closed_at is not None:
            strand, self._closed_at = self._course.strand_through(values, self._closed_at), None
            if strand.is_closed and (leftover := self._course.leftover(values, strand.nodes, strand.edges)):
                outcome = f"close early and leave {leftover.outcome}"
                return partial(Fault, outcome, [*strand.edges, *leftover.edges], leftover.clues)
        return self._spoils(self._state, values, edge)

    def trace(self, edges: Iterable[int]) -> tuple[list[int], list[int]]:
        """All the edges that these rest on, and the forced lines among them."""
        found = list(dict.fromkeys(edges))
        for edge in found:
            found += [cause for cause in self.causes.get(edge, ()) if cause not in found]
        return found, [
            edge for edge in self._drawn if edge in found and self.causes[edge] and self.values[edge] == LINE
        ]
