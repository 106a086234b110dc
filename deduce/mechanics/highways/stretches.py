"""Follows a highway through cells whose lanes are settled, and says what is wrong with it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.tiles import Port, Tile, facing
from deduce.reasoning.cases import Fault, Outcome


class Stretch(NamedTuple):
    """Some cells of one highway, in order. Only the first and last may be unsettled, or be planets or moons."""

    cells: list[int]
    is_closed: bool

    def detour(self) -> list[int]:
        """If it comes back to a cell, those that take it there."""
        if self.is_closed:
            return self.cells
        for index, cell in enumerate(self.cells):
            if (first := self.cells.index(cell)) < index:
                return self.cells[first + 1 : index]
        return []


def stretches(board: HighwayBoard, cell: int, tile: Tile, values: Sequence[int]) -> Iterator[Stretch]:
    """Through each strand of a tile, which need not be in the values."""
    for one_end, other_end in tile.strands:
        forth = _follow(board, cell, tile, one_end, values)
        back = [] if forth.is_closed else _follow(board, cell, tile, other_end, values).cells
        yield Stretch([*reversed(back), cell, *forth.cells], forth.is_closed)


def _follow(board: HighwayBoard, start: int, first: Tile, way_out: Port, values: Sequence[int]) -> Stretch:
    cells: list[int] = []
    cell, tile, port = start, first, way_out
    while True:
        entry, cell = facing(port, tile.lanes[port.side]), board.beside(cell, port.side)
        onward = first if cell == start else board.tile(cell, values)
        if onward and cell == start and onward.across(entry) == way_out:
            return Stretch(cells, is_closed=True)
        cells.append(cell)
        if onward is None:
            return Stretch(cells, is_closed=False)
        tile, port = onward, onward.across(entry)


class _Wrong(NamedTuple):
    """What a highway does, as a verb and what follows it, and the rules against that."""

    predicate: tuple[str, *tuple[Words, ...]]
    rules: Sequence[str]
    # The cells whose galaxies show the fault.
    lettered: Sequence[int] = ()


def fault_through(board: HighwayBoard, cell: int, tile: Tile, values: Sequence[int]) -> Fault | None:
    """What is wrong with a highway through the tile. It must be asked why before the values change."""
    for stretch in stretches(board, cell, tile, values):
        if wrong := _meeting_itself(board, stretch) or _missing_a_planet(board, stretch.cells, values):
            return partial(_outcome, board, cell, tile, stretch.cells, values, wrong)
    return None


def _meeting_itself(board: HighwayBoard, stretch: Stretch) -> _Wrong | None:
    cells = stretch.cells
    if stretch.is_closed:
        return _Wrong(("run", "round in a loop"), [board.no_return])
    if cells[0] == cells[-1] and cells[0] in board.numbers:
        return _Wrong(("leave", board.place(cells[0]), "and come back to it"), [board.no_return])
    if len(set(cells)) < len(cells):
        again = board.place(max(cells, key=cells.count), BLOCKER)
        return _Wrong(("pass", "through", again, "twice"), [board.no_return])
    return None


def _missing_a_planet(board: HighwayBoard, cells: Sequence[int], values: Sequence[int]) -> _Wrong | None:
    """Once a highway has crossed into a galaxy, its way home is onward, so it can't leave again."""
    first, last = cells[0], cells[-1]
    known = (cell for cell in cells if values[board.owner[cell]] != OPEN)
    runs = [[*run] for _, run in groupby(known, lambda cell: values[board.owner[cell]])]
    joins_moons = first in board.moons and last in board.moons
    if not joins_moons and len(runs) <= 2:
        return None
    ways_home = [board.way_home[cell] for cell in cells[1:-1]]
    if joins_moons:
        return _Wrong(("join", "two moons,", board.grid.at([first, last], CLUE)), ways_home)
    before, within, after = runs[0][-1], runs[1][0], runs[2][0]
    galaxy = board.owners.galaxy(values[board.owner[within]])
    leaving = Phrase("and leave for", board.place(after), ", missing the planet")
    return _Wrong(("enter", galaxy, "from", board.place(before), leaving), ways_home, [before, within, after])


def _outcome(
    board: HighwayBoard, through: int, tile: Tile, cells: Sequence[int], values: Sequence[int], wrong: _Wrong
) -> Outcome:
    marks = [fact for cell in cells for fact in board.cite_tile(cell, values)]
    marks += board.cite_owners(wrong.lettered, values)
    shown = tuple(dict.fromkeys(map(variable_of, marks)))
    highway = Place(f"a highway in {board.name(through)}", PATTERN, tuple(cells), shown)
    words: Words = Clause(highway, *wrong.predicate)
    tiles = (tile if cell == through else board.tile(cell, values) for cell in cells)
    if any(each and each.is_fork for each in tiles):
        words = Phrase("with lanes paired so that none cross,", words)
    return Outcome(words, Grounds(marks, rules=wrong.rules))
