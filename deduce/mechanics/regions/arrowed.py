"""Regions that are named by their arrows. An arrow's digit counts its region's cells level with it or further on."""

from collections.abc import Mapping, Sequence
from math import log2
from typing import Any

from deduce.board.board import Board
from deduce.board.grid import DIRECTION_NAMES, MOVES, Grid
from deduce.board.marks import Ink, Mark, Pointer, Wall
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.arrow_region import ArrowPosition, ArrowRegion, Arrows
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.counting import WrongCount
from deduce.mechanics.regions.crowding import crowding_fault
from deduce.mechanics.regions.measuring import CannotBeFinished
from deduce.mechanics.regions.membership import Membership, NoRegion
from deduce.mechanics.regions.region import digits_rule, region_rule
from deduce.mechanics.regions.remembering import Remembering
from deduce.reasoning.reach import OnEach

# Once the regions are found, the digits are usually routine.
_LAYOUT_WEIGHT = 20


def cells_ahead(grid: Grid, arrow: int, direction: int) -> set[int]:
    """Those that are level with the arrow, or further on the way that it points."""
    (arrow_row, arrow_column), (down, right) = grid.locate(arrow), MOVES[direction]

    def lead(cell: int) -> int:
        row, column = grid.locate(cell)
        return (row - arrow_row) * down + (column - arrow_column) * right

    return {cell for cell in grid.cells if lead(cell) >= 0}


class ArrowRegions(Regions):
    def __init__(self, board: Board, houses: Houses) -> None:
        super().__init__(board, houses)
        grid, sets = self.grid, self.sets
        self.ways = {grid.cell(name): DIRECTION_NAMES.index(way) for name, way in board.fields["arrows"].items()}
        self.arrows = [*self.ways]
        self.arrow_cells = sets.set_of(self.arrows)
        self.ahead = {arrow: sets.set_of(cells_ahead(grid, arrow, way)) for arrow, way in self.ways.items()}
        domains = [1 << self.arrows.index(cell) if cell in self.ways else (1 << self.size) - 1 for cell in grid.cells]
        self.membership = board.add(Membership(grid, board.model.size, self.arrows, domains))
        for index, arrow in enumerate(self.arrows):
            board.add_clue(grid.name(arrow), [arrow])
            board.model.givens.append(has(self.membership.variables[arrow], index))
            board.model.rules.add(region_rule(grid, arrow))
            board.model.rules.add(digits_rule(grid, arrow))
        board.model.gauges.append(self._layouts_left)
        self.lister.reserved = self.arrow_cells
        self.lasting = Arrows(sets, self.membership.variables, self.ahead, board.model.rules)
        self.layout_tests["neighbours"] = crowding_fault

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"arrows": True}

    def _is_ahead(self, arrow: int, cell: int) -> bool:
        return bool(self.ahead[arrow] & self.sets.bit[cell])

    def _layouts_left(self, state: State) -> float:
        """A region with too many layouts to list is taken to have the fourth power of its size."""
        ways = (len(region.counted_layouts or ()) or self.size**4 for region in self.regions(state))
        return _LAYOUT_WEIGHT * sum(map(log2, ways))

    def _read(self, state: State) -> ArrowPosition:
        return ArrowPosition(self.sets, self.digits.variables, self.lister, state, self.lasting)

    def regions(self, state: State) -> Sequence[ArrowRegion]:
        position = self.position(state)
        assert isinstance(position, ArrowPosition)
        return position.regions

    def members(self, values: Sequence[int]) -> list[list[int]]:
        owners = [values[variable] for variable in self.membership.variables]
        return [[cell for cell, owner in enumerate(owners) if owner == index] for index in range(self.size)]

    def check(self, values: Sequence[int]) -> bool:
        return super().check(values) and all(
            values[self.digits.variables[arrow]] == (self.sets.set_of(cells) & self.ahead[arrow]).bit_count()
            for arrow, cells in zip(self.arrows, self.members(values), strict=True)
        )

    def member_literals(self, sink: ClauseSink, arrow: int) -> dict[int, int]:
        """For each cell that the region could have, the literal that says it does."""
        cells = self.sets.cells(self.lister.open_ground(arrow))
        return {cell: sink.literal(self.membership.variables[cell], self.arrows.index(arrow)) for cell in cells}

    def add_clauses(self, sink: ClauseSink) -> None:
        for arrow in self.arrows:
            members = self.member_literals(sink, arrow)
            self.add_region_clauses(sink, arrow, members)
            self._add_count(sink, arrow, [member for cell, member in members.items() if self._is_ahead(arrow, cell)])

    def _add_count(self, sink: ClauseSink, arrow: int, members: Sequence[int]) -> None:
        is_on = sink.fresh()
        sink.add([is_on], self.grid.name(arrow))
        # For each count so far, a literal that is true if the clue is on and the cells so far make it.
        totals = [is_on]
        for member in members:
            before, totals = totals, [sink.fresh() for _ in range(min(len(totals), self.size) + 1)]
            for total, reached in enumerate(before):
                sink.add([-reached, member, totals[total]])
                sink.add([-reached, -member, *totals[total + 1 : total + 2]])
        sink.add([-totals[0]])
        for total, reached in enumerate(totals[1:], 1):
            sink.add([-reached, sink.literal(self.digits.variables[arrow], total)])

    def clash_detectors(self) -> list[Technique]:
        measuring = map(self.on_cells, (WrongCount(self), CannotBeFinished(self)))
        return [*super().clash_detectors(), NoRegion(self.membership), *measuring]

    def on_cells(self, technique: OnEach[Any]) -> Technique:
        return Remembering(self.regions, technique)

    def marks(self) -> list[Mark]:
        return [Pointer(arrow, way) for arrow, way in self.ways.items()]

    def marks_implied(self, state: State) -> list[Mark]:
        owners = state.placed[self.membership.variables.start : self.membership.variables.stop]
        return [
            Wall(self.grid.midpoint(cell, other), True, Ink.PLAIN)
            for cell, other in self.grid.borders()
            if OPEN not in (owners[cell], owners[other]) and owners[cell] != owners[other]
        ]

    def notation(self) -> list[str]:
        return ["A is the arrow of region A, and a is another cell of it; -a is not in it, and a/b is in A or B."]
