"""An end of a row or column has a signpost just when its digit is the number of that line's cells on trails."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, Grid, line_name
from deduce.board.marks import Mark, Point
from deduce.board.walls import SIDE_NAMES
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Place
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.trails.board import Limit
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails, Trails
from deduce.mechanics.trails.walking import Walk

_POINTING_IN = "▼◀▲▶"


class LineEnd(NamedTuple):
    """One end of a row or column, whether or not a signpost stands there."""

    clue: str
    side: int
    line: Place
    cell: int
    has_signpost: bool

    @property
    def sign(self) -> Place:
        """What its line has."""
        return Place(
            f"{'a' if self.has_signpost else 'no'} signpost at its {SIDE_NAMES[self.side]}", CLUE, (self.cell,)
        )


def line_ends(grid: Grid, signposts: Container[str] = ()) -> Iterator[LineEnd]:
    """Each has its name, such as "left r4", for a `clue`."""
    for side in DIRECTIONS:
        kind = line_name(side)
        for index in range(NINE):
            name, cells = f"{SIDE_NAMES[side]} {kind[0]}{index + 1}", grid.line_from(side, index)
            line = Place(f"{kind} {index + 1}", PATTERN, tuple(sorted(cells)))
            yield LineEnd(name, side, line, cells[0], name in signposts)


class Signposts(Mechanic):
    builds_on = (Trails,)

    def __init__(self, board: Board, trails: Trails, all_given: bool = True) -> None:
        """Unless they are `all_given`, a missing signpost says nothing."""
        self.trails = trails
        self._board = trails.board
        self.ends = [
            end._replace(clue=board.add_clue(end.clue, [end.cell]))
            for end in line_ends(board.grid, board.fields.get("signposts", ()))
            if end.has_signpost or all_given
        ]
        self.signposts = [end for end in self.ends if end.has_signpost]
        self._board.limits += [Limit(end.line, end.cell, end.clue) for end in self.signposts]

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"signposts": False}

    def check(self, values: Sequence[int]) -> bool:
        visited = {cell for path in self.trails.paths(values) or () for cell in path}
        for end in self.ends:
            total = len(visited.intersection(end.line.cells))
            if (values[self._board.digit[end.cell]] == total) != end.has_signpost:
                return False
        return True

    def add_clauses(self, sink: ClauseSink) -> None:
        board, totals = self._board, {}
        for line in dict.fromkeys(end.line for end in self.ends):
            totals[line] = _counts(sink, [-sink.literal(board.trail[cell], OFF) for cell in line.cells])
        for end in self.ends:
            for total, is_total in totals[end.line].items():
                if total:
                    is_digit = sink.literal(board.digit[end.cell], total)
                    sink.add([-is_total, is_digit if end.has_signpost else -is_digit], end.clue)
                elif end.has_signpost:
                    sink.add([-is_total], end.clue)

    def clash_detectors(self) -> list[Technique]:
        return [_WrongSignpost(self)]

    def marks(self) -> list[Mark]:
        grid = self._board.grid
        return [Point(grid.side_point(end.cell, end.side), _POINTING_IN[end.side]) for end in self.signposts]


def _counts(sink: ClauseSink, literals: Sequence[int]) -> dict[int, int]:
    """For each number, a literal that is true just when so many of these are."""
    totals = {0: sink.fresh()}
    sink.add([totals[0]])
    for literal in literals:
        before, totals = totals, {total: sink.fresh() for total in range(len(totals) + 1)}
        for added, case in enumerate((-literal, literal)):
            for total, reached in totals.items():
                if start := before.get(total - added):
                    sink.add([-start, -case, reached])
                    sink.add([-reached, -case, start])
                else:
                    sink.add([-reached, -case])
    return totals


class _WrongSignpost(OnTrails):
    """For trails that the digits lay down in full."""

    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts.trails)
        self._ends = signposts.ends

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board = self._board
        if state.placed[board.compass] == OPEN or not (walk := Walk(board, state.placed)).is_whole:
            return
        visited = {cell for trail in walk.trails for cell in trail}
        for end in self._ends:
            total, digit = len(visited.intersection(end.line.cells)), state.placed[board.digit[end.cell]]
            if digit != OPEN and (digit == total) != end.has_signpost:
                yield Finding((), partial(self._argue, walk, end, total))

    def _argue(self, walk: Walk, end: LineEnd, total: int, state: State, _: Sequence[Fact]) -> Argument:
        variable = self._board.digit[end.cell]
        digit = state.placed[variable]

        def account(_: Sequence[Fact]) -> Account:
            taking = Clause(walk.place(walk.trails, PATTERN), "take", counted(total, "cell"), "of", end.line)
            reading = Clause(self._board.cell_place(end.cell, PATTERN, variable), "be", digit)
            return Account(end.line, [Phrase(taking, ", which has", end.sign, ", yet", reading)])

        return Argument(walk.cite_whole() + Grounds([has(variable, digit)], [end.clue]), account)
