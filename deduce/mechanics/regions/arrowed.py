"""Regions that are named by their arrows. An arrow's digit counts its region's cells level with it or further on."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import log2

from deduce.board.board import Board
from deduce.board.grid import DIRECTION_NAMES, MOVES
from deduce.board.marks import Ink, Mark, Pointer, Wall
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.arrowview import ArrowView, Homeless, Table, WrongCount
from deduce.mechanics.regions.base import Regions, fill_once
from deduce.mechanics.regions.crowding import Trait, crowding_judge
from deduce.mechanics.regions.homes import Homes
from deduce.mechanics.regions.layouts import digits_judge, pockets_judge
from deduce.mechanics.regions.view import Part, View

# Once the regions are found, the digits are usually routine.
_LAYOUT_WEIGHT = 20


class ArrowRegions(Regions):
    def __init__(self, board: Board, houses: Houses) -> None:
        super().__init__(board, houses)
        grid, sets = self.grid, self.sets
        self.ways = {grid.cell(name): DIRECTION_NAMES.index(way) for name, way in board.fields["arrows"].items()}
        self.arrows = [*self.ways]
        self.arrow_cells = sets.set_of(self.arrows)
        self.ahead = {arrow: sets.set_of(c for c in grid.cells if self._lead(arrow, c) >= 0) for arrow in self.arrows}
        domains = [1 << self.arrows.index(cell) if cell in self.ways else (1 << self.size) - 1 for cell in grid.cells]
        self.homes = board.add(Homes(grid, board.model.size, self.arrows, domains))
        for index, arrow in enumerate(self.arrows):
            board.add_clue(grid.name(arrow), [arrow])
            board.model.givens.append(has(self.homes.variables[arrow], index))
        board.model.gauges.append(self._layouts_left)
        self._tables: dict[Part, Table] = {}
        # Other mechanics add what two regions' layouts may not share, by the word for it.
        self.differing: dict[str, Trait] = {}
        self.judges |= {
            "digits": partial(digits_judge, self),
            "pockets": pockets_judge,
            "neighbours": partial(crowding_judge, self.differing),
        }

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"arrows": True}

    def _lead(self, arrow: int, cell: int) -> int:
        places = zip(self.grid.locate(cell), self.grid.locate(arrow), MOVES[self.ways[arrow]], strict=True)
        return sum((at - start) * move for at, start, move in places)

    def _layouts_left(self, state: State) -> float:
        view = self.view(state)
        return _LAYOUT_WEIGHT * sum(log2(len(view.counted_layouts(part) or ()) or self.size**4) for part in view.parts)

    def open_ground(self, anchor: int) -> int:
        return self.sets.everywhere & ~self.arrow_cells | self.sets.bit[anchor]

    def _look(self, state: State) -> View:
        return ArrowView(self, self.homes, self.ahead, state, self._tables)

    def members(self, values: Sequence[int]) -> list[list[int]]:
        homes = [values[variable] for variable in self.homes.variables]
        return [[cell for cell, home in enumerate(homes) if home == index] for index in range(self.size)]

    def check(self, values: Sequence[int]) -> bool:
        digits, pairs = self.layout.digits.variables, zip(self.arrows, self.members(values), strict=True)
        counts = (values[digits[arrow]] == sum(self._lead(arrow, c) >= 0 for c in cells) for arrow, cells in pairs)
        return super().check(values) and all(counts)

    def membership(self, sink: ClauseSink, arrow: int) -> dict[int, int]:
        """For each cell that the region could have, the literal that says it does."""
        cells = self.sets.cells(self.open_ground(arrow))
        return {cell: sink.literal(self.homes.variables[cell], self.arrows.index(arrow)) for cell in cells}

    def add_clauses(self, sink: ClauseSink) -> None:
        digits = self.layout.digits
        for arrow in self.arrows:
            members, is_on = self.membership(sink, arrow), sink.fresh()
            fill_once(sink, [*members.values()], [digits.variables[cell] for cell in members], digits.values)
            self.spread(sink, members, {arrow: members[arrow]})
            sink.add([is_on], self.grid.name(arrow))
            # For each count so far, a literal that is true if the clue is on and the cells so far make it.
            totals = [is_on]
            for member in (member for cell, member in members.items() if self._lead(arrow, cell) >= 0):
                before, totals = totals, [sink.fresh() for _ in range(min(len(totals), self.size) + 1)]
                for total, reached in enumerate(before):
                    sink.add([-reached, member, totals[total]])
                    sink.add([-reached, -member, *totals[total + 1 : total + 2]])
            for total, reached in enumerate(totals):
                sink.add([-reached, *([sink.literal(digits.variables[arrow], total)] if total else ())])

    def clash_detectors(self) -> list[Technique]:
        return [*super().clash_detectors(), Homeless(self.homes), WrongCount(self)]

    def marks(self) -> list[Mark]:
        return [Pointer(arrow, way) for arrow, way in self.ways.items()]

    def marks_implied(self, state: State) -> list[Mark]:
        homes = state.placed[self.homes.variables.start : self.homes.variables.stop]
        parted = (pair for pair in self.grid.borders() if OPEN != homes[pair[0]] != homes[pair[1]] != OPEN)
        return [Wall(self.grid.midpoint(*pair), True, Ink.PLAIN) for pair in parted]

    def notes(self) -> list[str]:
        return ["A region has the capital letter of its arrow, and small letters mark its other cells."]
