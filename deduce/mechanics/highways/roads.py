"""The board of a highway puzzle, and how to follow a highway through cells whose lanes are settled."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import OPEN, State
from deduce.mechanics.galaxies.owners import Owners
from deduce.mechanics.highways.tiles import NO_KISS, TILES, Kisses, Port, Tile, facing


class Stretch(NamedTuple):
    """Some cells of one highway, in order. Only the first and last may be unsettled, or be planets or moons."""

    cells: list[int]
    is_closed: bool


class Roads:
    def __init__(self, board: Board, owners: Owners) -> None:
        self.grid = grid = board.grid
        self.name = grid.name
        self.owners = owners
        self.lanes = lanes = board.lanes
        # A moon counts as a 1.
        self.numbers = {cell: board.numbers.get(cell, 1) for cell in board.tokens}
        self.planets = [*board.numbers]
        self.moons = {*self.numbers} - {*self.planets}
        self.plain = [cell for cell in grid.cells if cell not in self.numbers]
        self.kisses = board.add(Kisses(lanes, board.model.size, [c for c in self.plain if len(lanes.toward[c]) == 4]))
        self.sides = [[lanes.toward[cell].get(way) for way in DIRECTIONS] for cell in grid.cells]

    def clue(self, cell: int) -> list[str]:
        """A planet's number is a clue, but a moon's one highway is a rule."""
        return [self.name(cell)] * (cell not in self.moons)

    def variables_at(self, cell: int) -> list[int]:
        return [*self.lanes.edges_at(cell), *([self.kisses.in_cell[cell]] if cell in self.kisses.in_cell else ())]

    def tile(self, cell: int, values: Sequence[int]) -> Tile | None:
        if cell in self.numbers:
            return None
        lanes = tuple(0 if edge is None else values[edge] for edge in self.sides[cell])
        kiss = values[self.kisses.in_cell[cell]] if lanes == (1, 1, 1, 1) else NO_KISS
        return TILES.get((lanes, kiss))

    def cite_tile(self, cell: int, values: Sequence[int]) -> list[Fact]:
        tile = self.tile(cell, values)
        variables = self.variables_at(cell)[: None if tile and tile.kiss else len(self.lanes.toward[cell])]
        return [has(variable, values[variable]) for variable in variables] if tile else []

    def stretches(self, cell: int, tile: Tile, values: Sequence[int]) -> Iterator[Stretch]:
        """Through each strand of a tile, which need not be in the values."""
        for strand in tile.strands:
            forth, is_closed = self._follow(cell, tile, strand[0], values)
            back = [] if is_closed else self._follow(cell, tile, strand[1], values)[0]
            yield Stretch([*back[::-1], cell, *forth], is_closed)

    def _follow(self, start: int, first: Tile, way_out: Port, values: Sequence[int]) -> tuple[list[int], bool]:
        cells, cell, tile, port = list[int](), start, first, way_out
        while True:
            entry, cell = facing(port, tile.lanes[port[0]]), self.grid.neighbour(cell, port[0]) or 0
            onward = first if cell == start else self.tile(cell, values)
            if onward and cell == start and onward.across(entry) == way_out:
                return cells, True
            cells.append(cell)
            if onward is None:
                return cells, False
            tile, port = onward, onward.across(entry)

    def fault(self, stretch: Stretch, values: Sequence[int]) -> tuple[str, list[int]] | None:
        """What is wrong with it, in words to follow "would", and the cells whose galaxies show that."""
        cells, first, last = stretch.cells, stretch.cells[0], stretch.cells[-1]
        if stretch.is_closed:
            return "run round in a loop", []
        if first == last and first in self.numbers:
            return f"come back to {self.lanes.name(first)}", []
        if len(set(cells)) < len(cells):
            return f"pass through {self.name(max(cells, key=cells.count))} twice", []
        if first in self.moons and last in self.moons:
            return "join two moons", []
        known = (cell for cell in cells if values[self.owners.variables[cell]] != OPEN)
        runs = [next(run) for _, run in groupby(known, lambda cell: values[self.owners.variables[cell]])]
        return ("cross out of a galaxy twice", runs[:3]) if len(runs) > 2 else None

    def cite_owners(self, cells: Sequence[int], values: Sequence[int]) -> list[Fact]:
        variables = (self.owners.variables[cell] for cell in cells if cell not in self.numbers)
        return [has(variable, values[variable]) for variable in variables]

    def are_apart(self, state: State, cell: int, other: int) -> bool:
        """Whether the two are known to be in different galaxies."""
        return not state.candidates[self.owners.variables[cell]] & state.candidates[self.owners.variables[other]]

    def cite_apart(self, state: State, cell: int, other: int) -> list[Fact]:
        model, (one, two) = state.model, (self.owners.variables[end] for end in (cell, other))
        facts = []
        for galaxy in bits(model.domains[one] & model.domains[two]):
            variable = one if not state.candidates[one] >> galaxy & 1 else two
            facts.append(
                lacks(variable, galaxy) if state.placed[variable] == OPEN else has(variable, state.placed[variable])
            )
        return facts

    def rim(self, cells: Sequence[int]) -> list[tuple[int, int, int]]:
        """Each border out of the cells, with the cell on either side."""
        return [(edge, cell, other) for cell in cells for edge, other in self.lanes.around[cell] if other not in cells]
