"""An end of a row or column has a signpost just when its digit is the number of that line's cells on trails."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, DOWN, MOVES, RIGHT, line_name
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


class Signposts(Mechanic):
    builds_on = (Trails,)

    def __init__(self, board: Board, trails: Trails, all_given: bool = True) -> None:
        """Unless they are `all_given`, a missing signpost says nothing."""
        self.trails = trails
        self._board = trails.board
        self.ends: list[LineEnd] = []
        for side in DIRECTIONS:
            kind = line_name(side)
            for index in range(NINE):
                name = f"{SIDE_NAMES[side]} {kind[0]}{index + 1}"
                has_signpost = name in board.fields.get("signposts", ())
                if not has_signpost and not all_given:
                    continue
                every = board.grid.cells
                cells = every[index * NINE : (index + 1) * NINE] if kind == "row" else every[index::NINE]
                cell = cells[-1] if side in (RIGHT, DOWN) else cells[0]
                line = Place(f"{kind} {index + 1}", PATTERN, tuple(cells))
                self.ends.append(LineEnd(board.add_clue(name, [cell]), side, line, cell, has_signpost))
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
            is_off = [sink.literal(board.trail[cell], OFF) for cell in line.cells]
            totals[line] = _total(sink, [{0: literal, 1: -literal} for literal in is_off])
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
        marks: list[Mark] = []
        for end in self.signposts:
            row, column = self._board.grid.locate(end.cell)
            down, right = MOVES[end.side]
            marks.append(Point((2 * row + down, 2 * column + right), _POINTING_IN[end.side]))
        return marks


def _total(sink: ClauseSink, terms: Sequence[Mapping[int, int]]) -> dict[int, int]:
    """A literal for each total of the terms, just one of which is true. A term has a literal for each of its values."""
    totals = {0: sink.fresh()}
    sink.add([totals[0]])
    for term in terms:
        before, totals = totals, {total: sink.fresh() for total in range(max(totals) + max(term) + 1)}
        for value, chosen in term.items():
            for total, reached in totals.items():
                if total - value in before:
                    sink.add([-before[total - value], -chosen, reached])
                sink.add([-reached, -chosen, *([before[total - value]] if total - value in before else ())])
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
