"""Clues that the loop can satisfy in only a few ways, such as a pearl or a count of sides."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from operator import itemgetter
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import MOVES, Position
from deduce.board.tokens import noun
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import BLOCKER, CASE, CLUE, Clause, Phrase, Place, Words
from deduce.mechanics.base import Mechanic
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover
from deduce.reasoning.citing import settled
from deduce.reasoning.pattern import LINES, Pattern, Patterns, Warrant
from deduce.reasoning.pictures import Match, Surface


class Shape(NamedTuple):
    """One way to satisfy a clue. Its `verb` and `name` follow "it can". `cells` has any others that the name has."""

    verb: str
    name: str
    marks: dict[int, int]
    cells: tuple[int, ...] = ()
    # Whether it goes by one mark, from which its others follow.
    is_one_mark: bool = False

    def lines_on(self, edges: Sequence[int]) -> int:
        return sum(self.marks.get(edge) == LINE for edge in edges)

    def facts(self) -> list[Fact]:
        return [has(edge, value) for edge, value in self.marks.items()]

    def against(self, values: Sequence[int]) -> set[int]:
        """The edges that are marked the other way."""
        return {edge for edge, value in self.marks.items() if values[edge] == 1 - value}

    def place(self) -> Place:
        return Place(self.name, CASE, self.cells, tuple(self.marks), supposed=tuple(self.facts()))


class Limit(NamedTuple):
    """Something beside a clue that a player reads at a glance, and that rules out several of its shapes at once."""

    words: Words
    grounds: Grounds
    ruled_out: Sequence[Shape]


class ShapedClue(ABC):
    """Every shape settles the four edges of `core`, or as many of them as the grid has."""

    def __init__(self, board: Board, cell: int, core: Sequence[int], edges: Sequence[int]) -> None:
        self.cell = cell
        self.clue = board.grid.name(cell)
        self.name = f"the {noun(board.tokens[cell])} at {self.clue}"
        # Why it has no shapes but those that are listed.
        self.grounds = Grounds(clues=[self.clue])
        self.core = core
        self.edges = edges
        self.marks_round = itemgetter(*edges) if edges else lambda values: ()
        self._fitting: dict[object, list[Shape]] = {}

    def place(self, edges: Sequence[int] = ()) -> Place:
        """With the marks on some of its edges."""
        return Place(self.name, CLUE, (self.cell,), tuple(edges))

    @cached_property
    def shapes(self) -> list[Shape]:
        return list(self._shapes())

    @abstractmethod
    def _shapes(self) -> Iterator[Shape]: ...

    @abstractmethod
    def lack(self, values: Sequence[int]) -> str:
        """When no shape fits, what is wrong, in words that follow "has"."""

    def outlines(self, values: Sequence[int]) -> Iterator[list[Shape]]:
        """Shorter lists than `fitting`, of shapes that say less. Each list covers all the shapes that fit."""
        return iter(())

    def limits(self, state: State) -> Iterator[Limit]:
        return iter(())

    def ways(self) -> Ways:
        ways = [Way(shape.facts(), Clause(self.place(), shape.verb, shape.name)) for shape in self.shapes]
        return Ways(self.place(), ways, lambda: self.grounds)

    def fitting(self, values: Sequence[int]) -> list[Shape]:
        marks = self.marks_round(values)
        if marks not in self._fitting:
            self._fitting[marks] = [shape for shape in self.shapes if not shape.against(values)]
        return self._fitting[marks]

    def can_fit(self, values: Sequence[int]) -> bool:
        return bool(self.fitting(values))

    def against(self, values: Sequence[int]) -> list[int]:
        """A few settled edges that rule out every shape that does not fit."""
        misfits = [shape.against(values) for shape in self.shapes]
        chosen: list[int] = []
        while misfits := [edges for edges in misfits if edges and edges.isdisjoint(chosen)]:
            chosen.append(max(self.edges, key=lambda edge: sum(edge in edges for edges in misfits)))
        return chosen


class ShapedClues(Mechanic):
    builds_on = (SingleLoop,)
    clues: Sequence[ShapedClue]

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        self.board = board
        self.course = loop.course
        self.course.demands.append(self._first_unmet)
        board.model.ways.append(self._shapes_left)

    def _shapes_left(self, state: State) -> Iterator[Ways]:
        """A what-if may go through the shapes of any clue that is not finished."""
        for clue in self.clues:
            if any(state.placed[edge] == OPEN for edge in clue.edges):
                yield clue.ways()

    def _first_unmet(self, edges: Collection[int]) -> Leftover | None:
        values = [EMPTY] * self.board.model.size
        for edge in edges:
            values[edge] = LINE
        row, column = self.course.links.position(min(edges))

        def distance(clue: ShapedClue) -> int:
            y, x = self.board.grid.locate(clue.cell)
            return abs(2 * y - row) + abs(2 * x - column)

        unmet = next((clue for clue in sorted(self.clues, key=distance) if not clue.can_fit(values)), None)
        if unmet is None:
            return None
        return Leftover(Phrase(unmet.place(), f"with {unmet.lack(values)}"), (), [unmet.clue], unmet.grounds.rules)

    @cached_property
    def clues_at(self) -> dict[int, list[ShapedClue]]:
        found: dict[int, list[ShapedClue]] = {edge: [] for edge in self.course.links.variables}
        for clue in self.clues:
            for edge in clue.edges:
                found[edge].append(clue)
        return found

    @cached_property
    def rule_at(self) -> dict[Position, str]:
        """The loop's rule at each node, which is half a cell from each of its edges."""
        links, found = self.course.links, {}
        for node in links.nodes:
            for way, edge in links.toward[node].items():
                (y, x), (down, right) = links.position(edge), MOVES[way]
                found[y - down, x - right] = self.course.rule_at[node]
        return found

    def clash_detectors(self) -> list[Technique]:
        return [_NoShapeFits(self.clues)]


def pictured(patterns: Sequence[Pattern], source: ShapedClues) -> Technique:
    board, links = source.board, source.course.links
    names = {clue.cell: clue.name for clue in source.clues}

    def rules(pattern: Pattern, match: Match) -> list[str]:
        return [source.rule_at[at] for at in map(match.on_board, pattern.rules) if at in source.rule_at]

    # A mechanic's own patterns rest on its own rules, which hold wherever they fit.
    warrant = Warrant(lambda _: True, rules, lambda match: names[match.cells[0]], links.stating)
    return Patterns(patterns, Surface(board.grid, board.model, board.tokens, {LINES: links.edge_at}), warrant)


class _NoShapeFits(Technique):
    def __init__(self, clues: Sequence[ShapedClue]) -> None:
        self._clues = clues

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.edges for clue in self._clues]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if not self._clues[unit].can_fit(state.placed):
            yield Finding((), partial(self._argue, self._clues[unit]))

    def _argue(self, clue: ShapedClue, state: State, _: Sequence[Fact]) -> Argument:
        against = clue.against(state.placed)
        lack = Place(clue.lack(state.placed), BLOCKER, variables=tuple(against))
        account = Account(clue.place(), [Clause(clue.place(), "have", lack)])
        return Argument(clue.grounds + Grounds(settled(state, against)), lambda _: account)
