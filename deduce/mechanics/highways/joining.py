"""How the lanes of one cell are joined up: in a kiss, and so that no highway goes wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.grid import DIRECTION_NAMES
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.stretches import fault_through
from deduce.mechanics.highways.tiles import BENDS, NO_KISS, ONE_EACH, TILES, Tile, tiles_with
from deduce.mechanics.highways.traffic import fitting
from deduce.mechanics.highways.words import lettered, new_lanes
from deduce.reasoning.cases import Cases, Fault, Marks, weigh
from deduce.reasoning.citing import pencilled
from deduce.reasoning.reach import marks_of

_MOST_TRIED = 4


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
            passing = Phrase("a highway from", start, "to", end, "would only cut through", galaxy)
            return Account(subject, [has_ones, passing], model.stating(shown))

        return Argument(ones + Grounds(board.cite_apart(state, cell, *beyond), rules=[rule]), account)


class _WaysThrough(Cases[Tile]):
    """The tiles that a plain cell could still be."""

    def __init__(self, board: HighwayBoard, cell: int, state: State) -> None:
        self._board = board
        self._cell = cell
        self._outside = board.sides_out(state, cell)
        super().__init__(state, tiles_with(fitting(board.side_masks(cell, state.candidates), self._outside)))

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
        is_last = len(self.sound) == 1
        return {v: 1 << value for v, value in self._values(case).items() if is_last or v in self._board.lanes.ends}

    def opening(self) -> list[Words]:
        ways = "only one way" if len(self.cases) == 1 else f"{count(len(self.cases))} ways"
        return [Clause(self.subject(), "have", marks_of(self.grounds(()), BLOCKER, ways), "through it")]

    def doing(self, cases: Sequence[Tile]) -> Words:
        return Phrase("join", Series(map(self._tile_place, cases), "or"))

    def _tile_place(self, tile: Tile) -> Place:
        sides = (sorted(port.side for port in strand) for strand in tile.strands)
        joins = [f"{DIRECTION_NAMES[one]} to {DIRECTION_NAMES[other]}" for one, other in sides]
        name = f"{joins[0]} twice" if len(set(joins)) < len(joins) else listing(joins)
        # Galaxies have the letters, so ways are numbered.
        number = self.cases.index(tile) + 1
        supposed = tuple(has(variable, value) for variable, value in self._values(tile).items())
        return Place(name, CASE, (self._cell,), supposed=supposed, letter=str(number), aside=f"way {number}")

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
            counts = fitting(board.side_masks(cell, state.candidates), board.sides_out(state, cell))
            if 0 < len(counts) <= _MOST_TRIED:
                yield from weigh(state, partial(_WaysThrough, board, cell))
