"""The pieces of loop drawn so far, and what a piece would leave out if it were the whole."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import LINE, Edges, PlaneEdges
from deduce.board.graphs import outwards
from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.rules import Rules
from deduce.engine.state import State
from deduce.engine.tally import Tally
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Phrase, Place, Words
from deduce.reasoning.connected import Anchor


class Strand(NamedTuple):
    nodes: list[int]
    edges: list[int]

    @property
    def is_closed(self) -> bool:
        return len(self.nodes) == len(self.edges)

    @property
    def premises(self) -> list[Fact]:
        return [has(edge, LINE) for edge in self.edges]

    def place(self, name: str) -> Place:
        return Place(name, PATTERN, variables=tuple(self.edges))


class Leftover(NamedTuple):
    """Something that the loop has to take in. `outcome` follows "leaves". `edges` are lines that it rests on."""

    outcome: Words
    edges: Sequence[int] = ()
    clues: Sequence[str] = ()
    rules: Sequence[str] = ()
    # Other marks that it rests on, such as a cell's being white.
    marks: Sequence[Fact] = ()

    @property
    def premises(self) -> list[Fact]:
        return [*(has(edge, LINE) for edge in self.edges), *self.marks]

    @property
    def variables(self) -> list[int]:
        return [*map(variable_of, self.premises)]

    def left_out_by(self, length: int, links: Edges, drawn: Sequence[int] = ()) -> Words:
        """To follow "would". `drawn` has those of the short loop's lines that are on the board."""
        verb, loop = ("close", "loop") if links.frame is None else ("finish", links.nouns.loop)
        short = Place(f"a {loop} of {counted(length, links.nouns.line)}", PATTERN, variables=tuple(drawn))
        return Phrase(verb, short, "that leaves", self.outcome)


# Given the edges of a whole loop, names a clue that it gets wrong.
Demand = Callable[[Collection[int]], Leftover | None]

# Given the marks and a node, shows that a written rule makes the loop visit it, if one does.
StopFinder = Callable[[Sequence[int], int], Anchor | None]


class Ends(Tally):
    """Pairs off the two ends of each strand. It ignores a line that makes a branch, which is a clash anyway."""

    def __init__(self, links: Edges) -> None:
        super().__init__()
        self._links = links
        self.lines_at = [0] * len(links.nodes)
        # For an end, the other end; for a node with no line, itself.
        self.far = list(links.nodes)
        # Each is in a list of one, so that a change to it can be undone.
        self._empties = [len(links.fixed)]
        self._closed_at: list[tuple[int, ...]] = [()]
        self._closers: list[tuple[int, ...]] = [()]

    @property
    def empties(self) -> int:
        return self._empties[0]

    @property
    def closed_at(self) -> tuple[int, ...]:
        """A node of each closed loop."""
        return self._closed_at[0]

    def closers(self) -> list[int]:
        """The unsettled edges that would join a strand's two ends."""
        return [edge for edge in self._closers[0] if self._are_ends(*self._links.ends[edge])]

    def _are_ends(self, one: int, other: int) -> bool:
        return self.lines_at[one] == self.lines_at[other] == 1 and self.far[one] == other

    def take(self, fact: Fact, before: int, after: int) -> None:
        variable = variable_of(fact)
        if variable not in self._links.ends or before == after:
            return
        if variable in self._closers[0]:
            self._set(self._closers, 0, tuple(edge for edge in self._closers[0] if edge != variable))
        one, other = self._links.ends[variable]
        lines_at, far = self.lines_at, self.far
        if after != 1 << LINE:
            self._set(self._empties, 0, self.empties + 1)
        elif lines_at[one] < 2 and lines_at[other] < 2:
            self._set(lines_at, one, lines_at[one] + 1)
            self._set(lines_at, other, lines_at[other] + 1)
            first, last = far[one], far[other]
            if first == other:
                self._set(self._closed_at, 0, (*self.closed_at, one))
                return
            self._set(far, first, last)
            self._set(far, last, first)
            for edge, node in self._links.around[first]:
                if node == last and edge != variable:
                    self._set(self._closers, 0, (*self._closers[0], edge))


class Course:
    """The graph, with what the clues ask of the loop as a whole. Other mechanics add to that."""

    def __init__(self, links: PlaneEdges, rules: Rules, along: str) -> None:
        self.links = links
        # That a node has two lines or none; and that there is just one loop, which says all that too.
        self.rule_at = [rules.add(f"loop at {links.node_id(node)}") for node in links.nodes]
        self.rule = rules.add(f"one loop along {along}", includes=self.rule_at)
        # The nodes that the loop must visit, and the clue that says so for each.
        self.stops: dict[int, str] = {}
        self.find_stop: StopFinder | None = None
        self.straight_through: set[int] = set()
        self.demands: list[Demand] = []
        self._make_ends = partial(Ends, links)

    def ends(self, state: State) -> Ends:
        return state.tally(self._make_ends)

    def too_short(self, leftover: Leftover) -> Grounds:
        """Why a loop can't leave this out, apart from the lines that either is made of."""
        return Grounds(clues=leftover.clues, rules=[self.rule, *leftover.rules])

    def strand_through(self, values: Sequence[int], node: int) -> Strand:
        """Followed both ways from the node, up to an end or a branch. A node with no lines is a strand by itself."""
        around = self.links.around
        strand = Strand([node], [])
        for edge, here in [(edge, other) for edge, other in around[node] if values[edge] == LINE][:2]:
            strand.nodes.reverse()
            strand.edges.reverse()
            while True:
                strand.edges.append(edge)
                if here == node:
                    return strand
                strand.nodes.append(here)
                onward = [(line, to) for line, to in around[here] if line != edge and values[line] == LINE]
                if len(onward) != 1:
                    break
                edge, here = onward[0]
        return strand

    def closing(self, values: Sequence[int], end: int, other_end: int) -> tuple[Strand, Leftover] | None:
        """The strand with these two ends, if joining them would leave something out."""
        strand = self.strand_through(values, end)
        if strand.nodes[-1] == other_end and (leftover := self.leftover(values, strand.nodes)):
            return strand, leftover
        return None

    def leftover(self, values: Sequence[int], nodes: Collection[int], edges: Collection[int] = ()) -> Leftover | None:
        """A stop, or a line, that lies clear of these nodes; or, given the loop's edges, a clue that it gets wrong."""
        members = set(nodes)
        for node in self.stops:
            if node not in members:
                return self._stop_left_out(node)
        for edge, pair in self.links.ends.items():
            if values[edge] == LINE and members.isdisjoint(pair):
                return self._line_left_out(edge)
        if self.find_stop:
            for node in self.links.nodes:
                if node not in members and (ruled := self._ruled_stop_left_out(values, node)):
                    return ruled
        if edges:
            for demand in self.demands:
                if unmet := demand(set(edges)):
                    return unmet
        return None

    def nearest_leftover(self, state: State, nodes: Collection[int], start: int) -> Leftover | None:
        """The stop or line that a reader who is looking at `start` finds soonest. Supposed lines would need steps."""
        members = set(nodes)
        for node in outwards(self.links.around, start):
            if node in members:
                continue
            if node in self.stops:
                return self._stop_left_out(node)
            if (ruled := self._ruled_stop_left_out(state.placed, node)) and not ruled.marks:
                return ruled
            for edge, other in self.links.around[node]:
                line = has(edge, LINE)
                if other not in members and state.was_written(line) and not state.is_supposed(line):
                    return self._line_left_out(edge)
        return None

    def _stop_left_out(self, node: int) -> Leftover:
        return Leftover(Phrase("out", self.links.node(node, CLUE)), clues=(self.stops[node],))

    def _ruled_stop_left_out(self, values: Sequence[int], node: int) -> Leftover | None:
        stop = self.find_stop(values, node) if self.find_stop else None
        if stop is None:
            return None
        return Leftover(Phrase("out", stop.place), (), stop.grounds.clues, stop.grounds.rules, stop.grounds.premises)

    def _line_left_out(self, edge: int) -> Leftover:
        return Leftover(Phrase("out", self.links.line(edge, BLOCKER)), [edge])
