"""The ways in which highways go wrong: in one cell, at one border, or along one's length."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from deduce.board.edges import EMPTY
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Phrase, Place
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.stretches import fault_through
from deduce.mechanics.highways.tiles import NO_KISS, Tile, tiles_with
from deduce.mechanics.highways.traffic import fitting
from deduce.mechanics.highways.words import amounts, lettered
from deduce.reasoning.citing import fewest_marks, pencilled


class BadCell(Technique):
    """A plain cell that no tile fits."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board
        self._variables = {cell: board.variables_at(cell) for cell in board.plain}

    def units(self) -> Sequence[Sequence[int]]:
        return [*self._variables.values()]

    def _is_bad(self, cell: int, masks: Sequence[int] | dict[int, int]) -> bool:
        kiss = self._board.kisses.in_cell.get(cell)
        kisses = 1 << NO_KISS if kiss is None else masks[kiss]
        return not _has_tile(self._board.side_masks(cell, masks), kisses)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell = self._board.plain[unit]
        if self._is_bad(cell, state.candidates):
            yield Finding((), partial(self._argue, cell))

    def _argue(self, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        board, variables = self._board, self._variables[cell]
        masks = fewest_marks(
            state, variables, lambda masks: self._is_bad(cell, dict(zip(variables, masks, strict=True)))
        )
        premises = pencilled(state, variables, masks)
        kisses = [fact for fact in premises if variable_of(fact) in board.kisses.variables]

        def account(_: Sequence[Fact]) -> Account:
            subject, sides = board.place(cell), dict(zip(board.lanes.edges_at(cell), masks, strict=False))
            marks = Clause(subject, "have", amounts(board, sides, BLOCKER, cell) or "too few ways out")
            known = Phrase(marks, ", yet", board.kisses.stating(kisses)) if kisses else marks
            stuck = Clause(subject, "can't be", "passed through by one highway or two")
            return Account(subject, [Phrase(known, ", so", stuck)])

        return Argument(Grounds(premises, rules=[board.traffic[cell]]), account)


@cache
def _has_tile(sides: tuple[int, ...], kisses: int) -> bool:
    return any(kisses >> tile.kiss & 1 for tile in tiles_with(fitting(sides)))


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
        return Argument(grounds, lambda _: Account(subject, [Phrase("by way of", subject, ",", words)]))
