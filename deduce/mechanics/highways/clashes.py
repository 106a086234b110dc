"""The ways in which highways go wrong: in one cell, at one border, or along one's length."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from deduce.board.edges import EMPTY
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Phrase, Place
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.stretches import fault_through
from deduce.mechanics.highways.tiles import NO_KISS, Tile
from deduce.mechanics.highways.words import lettered
from deduce.reasoning.citing import marked


class BadKiss(Technique):
    """Two highways bend apart in a cell just when it has one lane on each side."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board
        self._cells = [*board.kisses.in_cell]

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.variables_at(cell) for cell in self._cells]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell = self._cells[unit]
        kiss, edges = self._board.kisses.in_cell[cell], self._board.lanes.edges_at(cell)
        ones = [has(edge, 1) for edge in edges]
        uneven = [lacks(edge, 1) for edge in edges if state.knows(lacks(edge, 1))]
        if state.placed[kiss] == NO_KISS and all(map(state.knows, ones)):
            yield Finding((), partial(self._argue, cell, "have", ones, has(kiss, NO_KISS)))
        elif uneven and state.knows(lacks(kiss, NO_KISS)):
            yield Finding((), partial(self._argue, cell, "not have", uneven[:1], lacks(kiss, NO_KISS)))

    def _argue(self, cell: int, verb: str, lanes: list[Fact], kiss: Fact, state: State, _: Sequence[Fact]) -> Argument:
        board, subject = self._board, self._board.place(cell)
        sides = Clause(subject, verb, marked(lanes, BLOCKER, "one lane on each side"))
        account = Account(subject, [Phrase(sides, ", yet", board.kisses.stating([kiss]))])
        return Argument(Grounds([*lanes, kiss], rules=[board.traffic[cell]]), lambda _: account)


class BadBorder(Technique):
    def __init__(self, board: HighwayBoard, belts: Mapping[int, str], belts_part_galaxies: bool) -> None:
        self._board = board
        self._belts = belts
        self._belts_part_galaxies = belts_part_galaxies
        self._edges = [edge for edge in board.lanes.ends if edge in belts or board.rules_against_leaving(edge)]

    def units(self) -> Sequence[Sequence[int]]:
        board = self._board
        return [[edge, *(board.owner[end] for end in board.lanes.ends[edge])] for edge in self._edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, edge = self._board, self._edges[unit]
        ends, is_used = board.lanes.ends[edge], state.knows(lacks(edge, EMPTY))
        if edge not in self._belts:
            if is_used and board.are_apart(state, *ends):
                yield Finding((), partial(self._argue_too_short, edge))
        elif is_used:
            yield Finding((), partial(self._argue_over_belt, edge))
        elif self._belts_part_galaxies:
            one, other = (state.placed[board.owner[end]] for end in ends)
            if one == other != OPEN:
                yield Finding((), partial(self._argue_not_parted, edge))

    def _argue_over_belt(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        lane = self._board.lanes.line(edge, PATTERN)
        account = Account(lane, [Clause(lane, "cross", Place("a belt", CLUE, self._board.lanes.ends[edge]))])
        return Argument(Grounds([lacks(edge, EMPTY)], [self._belts[edge]]), lambda _: account)

    def _argue_too_short(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        board, ends = self._board, self._board.lanes.ends[edge]
        lane, cells = board.lanes.line(edge, PATTERN), lettered(board, ends, BLOCKER).called("two cells of a galaxy")
        account = Account(lane, [Clause(lane, "leave", "a highway without", cells, "at its end")])
        premises = [lacks(edge, EMPTY), *board.cite_apart(state, *ends)]
        return Argument(Grounds(premises, rules=board.rules_against_leaving(edge)[:1]), lambda _: account)

    def _argue_not_parted(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        board, ends = self._board, self._board.lanes.ends[edge]
        belt = Place(f"the belt {board.lanes.place(edge)}", CLUE, ends)
        sides = lettered(board, ends, PATTERN).called("both sides")
        account = Account(belt, [Clause("one galaxy", "have", sides, "of", belt)])
        return Argument(Grounds(board.cite_owners(ends, state.placed), [self._belts[edge]]), lambda _: account)


class BadHighway(Technique):
    """A fault is complete once its last cell is marked, so each cell need watch only itself."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.variables_near(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, cell = self._board, self._board.plain[unit]
        tile = board.tile(cell, state.placed)
        if tile and fault_through(board, cell, tile, state.placed):
            yield Finding((), partial(self._argue, cell, tile))

    def _argue(self, cell: int, tile: Tile, state: State, _: Sequence[Fact]) -> Argument:
        fault = fault_through(self._board, cell, tile, state.placed)
        assert fault
        words, grounds = fault()
        subject = self._board.place(cell)
        return Argument(grounds, lambda _: Account(subject, [words]))
