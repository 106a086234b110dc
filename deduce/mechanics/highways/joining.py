"""How the lanes of one cell are joined up: in a kiss, and so that no highway goes wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.kisses import BEND_NAMES
from deduce.mechanics.highways.sides import NO_LANE, ways_in
from deduce.mechanics.highways.stretches import fault_through
from deduce.mechanics.highways.tiles import BENDS, NO_KISS, ONE_EACH, TILES, Tile, tiles_fitting
from deduce.mechanics.highways.words import amounts, directions, lettered, new_lanes
from deduce.reasoning.cases import Cases, Fault, Marks, weigh
from deduce.reasoning.citing import marks_of, pencilled


class Kissing(Technique):
    """Settles how the highways bend in a cell that has one lane on each side."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.variables_near(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, cell = self._board, self._board.plain[unit]
        kiss, edges = board.kisses.in_cell.get(cell), board.lanes.edges_at(cell)
        if kiss is None or state.placed[kiss] != OPEN:
            return
        if uneven := [edge for edge in edges if state.knows(lacks(edge, 1))]:
            yield from concluding(state, [has(kiss, NO_KISS)], partial(self._argue_uneven, cell, uneven[0]))
        elif all(state.placed[edge] == 1 for edge in edges):
            outside = bits(board.sides_out(state, cell))
            for bend, other_bend in (BENDS, BENDS[::-1]):
                for strand in TILES[ONE_EACH, bend].strands:
                    if state.allows(has(kiss, bend)) and all(port.side in outside for port in strand):
                        beyond = [board.beside(cell, port.side) for port in strand]
                        yield from concluding(state, [has(kiss, other_bend)], partial(self._argue, cell, beyond))
            yield from concluding(state, [lacks(kiss, NO_KISS)], partial(self._argue, cell, []))

    def _argue_uneven(self, cell: int, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        board, model = self._board, state.model
        grounds = Grounds([lacks(edge, 1)], rules=[board.traffic[cell]])

        def account(shown: Sequence[Fact]) -> Account:
            reason = Clause(board.place(cell), "not have", marks_of(grounds, BLOCKER, "one lane on each side"))
            return Account(board.place(cell), [reason], model.stating(shown))

        return Argument(grounds, account)

    def _argue(self, cell: int, beyond: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        """`beyond` has two neighbours in other galaxies, if it says which way they bend."""
        board, model = self._board, state.model
        ones = Grounds(has(edge, 1) for edge in board.lanes.edges_at(cell))
        rule = board.way_home[cell] if beyond else board.traffic[cell]

        def account(shown: Sequence[Fact]) -> Account:
            subject = board.place(cell)
            has_ones = Clause(subject, "have", marks_of(ones, PATTERN, "one lane on each side"))
            if not beyond:
                return Account(subject, [Phrase(has_ones, ", and highways can't cross")], model.stating(shown))
            start, end = (lettered(board, [other], BLOCKER) for other in beyond)
            galaxy = lettered(board, [cell], PATTERN).called("its galaxy")
            passing = Phrase("a highway from", start, "to", end, "would cross", galaxy, "and miss the planet")
            return Account(subject, [has_ones, passing], model.stating(shown))

        return Argument(ones + Grounds(board.cite_apart(state, cell, *beyond), rules=[rule]), account)


def _tiles_left(board: HighwayBoard, cell: int, state: State) -> list[Tile]:
    return tiles_fitting(board.side_masks(cell, state.candidates), board.sides_out(state, cell))


class _WaysThrough(Cases[Tile]):
    """The tiles that a plain cell could still be."""

    def __init__(self, board: HighwayBoard, cell: int, state: State) -> None:
        self._board = board
        self._cell = cell
        self._words: dict[Tile, Words] = {}
        self._outside = board.sides_out(state, cell)
        super().__init__(state, _tiles_left(board, cell, state))

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """If none goes wrong, what they share is mere traffic."""
        if len(self.sound) < len(self.cases):
            yield from super().deductions()

    def subject(self) -> Place:
        return self._board.place(self._cell)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        board, cell, state = self._board, self._cell, self.state
        edges = board.lanes.edges_at(cell)
        lanes = pencilled(state, edges, [state.candidates[edge] for edge in edges])
        apart = board.cite_apart(state, cell, *(board.beside(cell, way) for way in bits(self._outside)))
        return Grounds(lanes + apart, rules=[board.way_home[cell] if self._outside else board.traffic[cell]])

    def fault(self, case: Tile) -> Fault | None:
        return fault_through(self._board, self._cell, case, self.state.placed)

    def _values(self, tile: Tile) -> dict[int, int]:
        values = {edge: tile.lanes[way] for way, edge in self._board.lanes.toward[self._cell].items()}
        if tile.kiss:
            values[self._board.kisses.in_cell[self._cell]] = tile.kiss
        return values

    def marks(self, case: Tile) -> Marks:
        """A kiss is worth marking only once it is the one way left."""
        values = self._values(case)
        marked = [variable for variable in values if len(self.sound) == 1 or variable in self._board.lanes.ends]
        return {variable: 1 << values[variable] for variable in marked}

    def opening(self) -> list[Words]:
        """The marks that leave just these cases."""
        board, cell = self._board, self._cell
        masks = {edge: self.state.candidates[edge] for edge in board.lanes.edges_at(cell)}
        facts: list[Words] = []
        if lanes := amounts(board, masks, BLOCKER, cell):
            facts.append(Clause(self.subject(), "have", lanes))
        if len(tiles_fitting(board.side_masks(cell, masks), 0)) > len(self.cases):
            home = directions((way for way in ways_in(self._outside) if way in board.lanes.toward[cell]), "or")
            facts.append(Clause(self.subject(), "can lead", marks_of(self.grounds(()), BLOCKER, "home only"), home))
        return [Series(facts)] if facts else []

    def doing(self, cases: Sequence[Tile]) -> Words:
        return Phrase("have", Series((self._words[tile] for tile in cases), "or"))

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        # The words are read after the state has moved on.
        self._words = {tile: self._tile_words(tile) for tile in self.cases}
        argument = super().argument(wanted)
        if len(self.sound) == 1:
            # The one case that is left says no more than the result does.
            in_full = argument.account
            argument.account = lambda shown: replace(in_full(shown), reasons=in_full(shown).reasons[:-1])
        return argument

    def _tile_words(self, tile: Tile) -> Words:
        """By the lanes that it adds to the cell's marks."""
        board, placed = self._board, self.state.placed
        values = self._values(tile)
        new = {edge: 1 << values[edge] for edge in board.lanes.edges_at(self._cell) if placed[edge] == OPEN}
        lanes = amounts(board, {edge: mask for edge, mask in new.items() if mask != NO_LANE} or new, CASE, self._cell)
        # Only a case that fails needs a picture of its own.
        supposed = None
        if self.fault(tile):
            supposed = Place("", CASE, (self._cell,), supposed=tuple(starmap(has, values.items())))
        if not tile.kiss:
            return Phrase(lanes, supposed)
        return Phrase(lanes, "with" if lanes else None, "bends", BEND_NAMES[tile.kiss], supposed)

    def result(self, shown: Sequence[Fact]) -> Words:
        board = self._board
        lanes = new_lanes(board, [fact for fact in shown if variable_of(fact) in board.lanes.ends], self._cell)
        kisses = [fact for fact in shown if variable_of(fact) not in board.lanes.ends]
        gets = Clause(self.subject(), "get", lanes) if lanes else None
        return Series([gets, board.kisses.stating(kisses) if kisses else None])


class NoWayBack(Technique):
    """Tries each of a cell's last few tiles against the highways that it would link up."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board = self._board
        for cell in board.plain:
            if board.tile(cell, state.placed):
                continue
            # With no tile at all, the fault is one of mere traffic.
            if 0 < len(_tiles_left(board, cell, state)) <= MOST_CASES:
                yield from weigh(state, partial(_WaysThrough, board, cell))
