"""One shape, lightly drawn in to see at a glance whether it breaks a rule."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import opposite
from deduce.engine.argument import Grounds
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, Phrase, Place, Words
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.strands import Course, Leftover, Strand
from deduce.reasoning.citing import settled
from deduce.reasoning.connected import Anchor

_TOO_FEW_WAYS = (0, 1)


class Fault(NamedTuple):
    """`outcome` follows "the loop would". It rests on the sketch's values of `edges`, and on the `grounds`."""

    outcome: Words
    edges: Sequence[int]
    grounds: Grounds


class Why(Enum):
    SUPPOSED = auto()
    SIDE_TURNING = auto()  # off the middle of a line, which goes without saying
    ONLY_WAY_ON = auto()
    STRAIGHT_ON = auto()
    CLOSES_EARLY = auto()
    TWO_WAYS_LEFT = auto()  # at a node that a written rule makes the loop visit


class Mark(NamedTuple):
    """An edge that a sketch settles, at a `node`: by its values of other `edges`, and a rule or some clues."""

    edge: int
    value: int
    why: Why
    node: int = -1
    edges: Sequence[int] = ()
    rules: Sequence[str] = ()
    clues: Sequence[str] = ()
    # The node, with why it must be visited.
    stop: Place | None = None


class Trace(NamedTuple):
    """All that something in a sketch rests on. Each of the `marks` comes straight after those that cause it."""

    edges: list[int]
    marks: list[Mark]

    @property
    def moves(self) -> list[Mark]:
        """The marks that have to be told."""
        return [mark for mark in self.marks if mark.why not in (Why.SUPPOSED, Why.SIDE_TURNING)]

    def grounds(self, state: State) -> Grounds:
        clues = [clue for mark in self.marks for clue in mark.clues]
        rules = [rule for mark in self.marks for rule in mark.rules]
        return Grounds(settled(state, self.edges), clues, rules)


# Whether a sketch's values spoil a clue at the edge just drawn. The fault itself is worked out only if it is told.
Spoils = Callable[[State, list[int], int], Callable[[], Fault] | None]


class Sketch:
    """Each loose end that has one way on is followed, for at most `most_forced` lines. No clue adds a mark.

    The ends move together, a line at a time, so the first faults to show are the nearest however the grid is turned.
    """

    def __init__(self, course: Course, spoils: Spoils, state: State, shape: Shape, most_forced: int) -> None:
        self.shape = shape
        self.values = state.placed.copy()
        # For each edge that the sketch settles.
        self.marks: dict[int, Mark] = {}
        self.faults: list[Callable[[], Fault]] = []
        # Whether it left a loop closed, or free to close, for want of anything that the loop would leave out.
        self.may_be_whole = False
        # Whether a loop that it closed leaves out something that a new line far away could take the place of.
        self.may_cite_afar = False
        # The nodes of which it asked whether the loop must visit them.
        self.asked_at: set[int] = set()
        self._course = course
        self._links = course.links
        self._ends = course.ends(state)
        self._far: dict[int, int] = {}
        self._closed_at: list[int] = []
        fresh = self._draw(Mark(edge, value, Why.SUPPOSED) for edge, value in shape.marks.items())
        for lines_left in range(most_forced, -1, -1):
            fresh += self._draw([mark for node in self._nodes_of(fresh) for mark in self._side_turnings(node)])
            self._look_for_faults(spoils, state, fresh)
            if self.faults or not lines_left:
                break
            loose_ends = self._nodes_of(fresh)
            closers = self._draw([mark for node in loose_ends for mark in self._closers(node)])
            self._look_for_faults(spoils, state, closers)
            if self.faults:
                break
            onward = [mark for node in self._nodes_of(fresh + closers) for mark in self._way_on(node)]
            fresh = self._draw([*onward, *self._two_ways(fresh + closers)])
            if not fresh:
                break

    def _nodes_of(self, edges: Sequence[int]) -> list[int]:
        """A shape may also mark a cell, which has no ends."""
        return [*dict.fromkeys(node for edge in edges for node in self._links.ends.get(edge, ()))]

    def _cramped_stops(self, edges: Sequence[int], ways: Container[int | None]) -> Iterator[tuple[int, Anchor]]:
        """Nodes by these edges that a written rule makes the loop visit, and that have no line and so many ways."""
        find_stop = self._course.find_stop
        if find_stop is None:
            return
        near = self._nodes_of(edges)
        # To miss a node may make a stop of its neighbour.
        ways_at = {node: self._free_ways(node) for node in near}
        missed = [node for node in near if ways_at[node] in _TOO_FEW_WAYS]
        beside = (other for node in missed for _, other in self._links.around[node] if other not in ways_at)
        ways_at |= {node: self._free_ways(node) for node in beside}
        for node, free in ways_at.items():
            if free in ways and not self._is_left_out(node):
                self.asked_at.add(node)
                if stop := find_stop(self.values, node):
                    yield node, stop

    def _is_left_out(self, node: int) -> bool:
        """By the shape itself. What is wrong with that shows in a clue, or at a neighbour."""
        return all(edge in self.shape.marks or edge in self._links.fixed for edge in self._links.edges_at(node))

    def _free_ways(self, node: int) -> int | None:
        """None if it has a line."""
        lines, open_edges = self._links.sorted_by(self.values, node)
        return None if lines else len(open_edges)

    def _behind(self, node: int, stop: Anchor) -> list[int]:
        """The node's crosses, and the marks that make it a stop."""
        crosses = [edge for edge in self._links.edges_at(node) if self.values[edge] == EMPTY]
        return [*crosses, *map(variable_of, stop.grounds.premises)]

    def _two_ways(self, fresh: Sequence[int]) -> Iterator[Mark]:
        for node, stop in self._cramped_stops(fresh, (2,)):
            causes, rules = self._behind(node, stop), [self._course.rule_at[node], *stop.grounds.rules]
            _, open_edges = self._links.sorted_by(self.values, node)
            for edge in open_edges:
                yield Mark(edge, LINE, Why.TWO_WAYS_LEFT, node, causes, rules, stop.grounds.clues, stop.place)

    def _stranded(self, node: int, stop: Anchor) -> Fault:
        grounds = Grounds((), stop.grounds.clues, [self._course.rule_at[node], *stop.grounds.rules])
        return Fault(Phrase("have no way through", stop.place), self._behind(node, stop), grounds)

    def _draw(self, marks: Iterable[Mark]) -> list[int]:
        """Gives the edges that were new."""
        drawn = []
        for mark in marks:
            if self.values[mark.edge] != OPEN:
                continue
            self.values[mark.edge], self.marks[mark.edge] = mark.value, mark
            drawn.append(mark.edge)
            if mark.value == LINE and mark.edge in self._links.ends:
                one, other = self._links.ends[mark.edge]
                first, last = self._other_end(one), self._other_end(other)
                self._far[first], self._far[last] = last, first
                if first == other:
                    self._closed_at.append(one)
        return drawn

    def _other_end(self, node: int) -> int:
        return self._far.get(node, self._ends.far[node])

    def _side_turnings(self, node: int) -> Iterator[Mark]:
        lines, open_edges = self._links.sorted_by(self.values, node)
        if len(lines) == 2:
            for edge in open_edges:
                yield Mark(edge, EMPTY, Why.SIDE_TURNING, node, lines, [self._course.rule_at[node]])

    def _look_for_faults(self, spoils: Spoils, state: State, fresh: Sequence[int]) -> None:
        for node in self._nodes_of(fresh):
            lines, open_edges = self._links.sorted_by(self.values, node)
            if len(lines) > 2:
                self.faults.append(partial(self._branch, node, lines))
            elif len(lines) == 1 and not open_edges:
                self.faults.append(partial(self._dead_end, node))
        self.faults += (partial(self._stranded, *found) for found in self._cramped_stops(fresh, _TOO_FEW_WAYS))
        self.faults += self._early_loops(state)
        self.faults += filter(None, (spoils(state, self.values, edge) for edge in fresh))

    def _point(self, node: int) -> Place:
        return self._links.point(node, PATTERN).called(self._links.spot_briefly(node))

    def _branch(self, node: int, lines: Sequence[int]) -> Fault:
        point = self._point(node)
        outcome = Phrase("meet the frame three times") if node == self._links.frame else Phrase("branch at", point)
        return Fault(outcome, lines[:3], Grounds(rules=[self._course.rule_at[node]]))

    def _dead_end(self, node: int) -> Fault:
        outcome = Phrase("come to a dead end at", self._point(node))
        return Fault(outcome, self._links.edges_at(node), Grounds(rules=[self._course.rule_at[node]]))

    def _way_on(self, node: int) -> Iterator[Mark]:
        links, course = self._links, self._course
        lines, open_edges = links.sorted_by(self.values, node)
        if len(lines) != 1:
            return
        if len(open_edges) == 1:
            others = [edge for edge in links.edges_at(node) if edge != open_edges[0]]
            yield Mark(open_edges[0], LINE, Why.ONLY_WAY_ON, node, others, [course.rule_at[node]])
        elif node in course.straight_through:
            onward = links.toward[node].get(opposite(links.direction(node, lines[0])))
            if onward is not None and onward in open_edges:
                yield Mark(onward, LINE, Why.STRAIGHT_ON, node, lines, clues=[course.stops[node]])

    def _closers(self, node: int) -> Iterator[Mark]:
        links, course = self._links, self._course
        lines, open_edges = links.sorted_by(self.values, node)
        if len(lines) != 1 or len(open_edges) < 2:
            return
        for edge in open_edges:
            if links.across(edge, node) == self._other_end(node):
                strand = course.strand_through(self.values, node)
                is_whole = {strand.nodes[0], strand.nodes[-1]} == set(links.ends[edge])
                if is_whole and (leftover := self._leftover(strand.nodes, [edge, *strand.edges])):
                    edges, rules = [*strand.edges, *leftover.variables], [course.rule, *leftover.rules]
                    yield Mark(edge, EMPTY, Why.CLOSES_EARLY, node, edges, rules, leftover.clues)
                else:
                    self.may_be_whole = True

    def _leftover(self, nodes: Sequence[int], edges: Sequence[int]) -> Leftover | None:
        leftover = self._course.leftover(self.values, nodes, edges)
        if leftover and (not leftover.edges or leftover.edges[0] in self.marks):
            self.may_cite_afar = True
        return leftover

    def _early_loops(self, state: State) -> Iterator[Callable[[], Fault]]:
        course = self._course
        while self._closed_at:
            strand = course.strand_through(self.values, self._closed_at.pop())
            if strand.is_closed and (leftover := self._leftover(strand.nodes, strand.edges)):
                yield partial(self._early_loop, state, strand, leftover)
            else:
                self.may_be_whole = True

    def _early_loop(self, state: State, strand: Strand, leftover: Leftover) -> Fault:
        leftover = self._course.nearest_leftover(state, strand.nodes, strand.nodes[0]) or leftover
        outcome = Phrase("close early, leaving", leftover.outcome)
        return Fault(outcome, [*strand.edges, *leftover.variables], self._course.too_short(leftover))

    def trace(self, edges: Iterable[int]) -> Trace:
        trace, seen = Trace([], []), set()

        def add(edge: int) -> None:
            if edge not in seen:
                seen.add(edge)
                trace.edges.append(edge)
                if mark := self.marks.get(edge):
                    for cause in mark.edges:
                        add(cause)
                    trace.marks.append(mark)

        for edge in edges:
            add(edge)
        return trace
