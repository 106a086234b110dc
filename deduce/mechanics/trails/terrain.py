"""What the board alone fixes for trails, and the trails that written digits lay down on it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deduce.board.board import Board
from deduce.engine.state import OPEN
from deduce.mechanics.trails.layers import NINE, POINT_NAMES, Compass, Steps, TrailOf, around, bearing
from deduce.reasoning.distinct.houses import Layout


class Walk(NamedTuple):
    """The trails as far as the digits go. `fault` says what is wrong, if anything, and then the last is at fault."""

    trails: list[list[int]]
    is_whole: bool
    fault: str = ""


class Terrain:
    def __init__(self, board: Board, layout: Layout, may_cross_itself: bool) -> None:
        self.grid = grid = board.grid
        self.name = grid.name
        self.layout = layout
        self.may_cross_itself = may_cross_itself
        self.circles = [grid.cell(name) for name in board.fields.get("circles", ())]
        self.around = [around(grid, cell) for cell in grid.cells]
        self.digit = layout.digits.variables
        self.compass = board.add(Compass(board.model.size)).variables.start
        self.trail = board.add(TrailOf(grid, board.model.size, self.circles)).variables
        self.step = board.add(Steps(grid, board.model.size, self.circles)).variables
        # Signposts add a line's cells, the cell whose digit caps its count, and the clue that says so.
        self.caps: list[tuple[Sequence[int], int, str]] = []

    def crossing(self, cell: int, way: int) -> list[tuple[int, int]]:
        """The two steps, each a cell and a bearing, that would make an X with this one."""
        before, after = self.around[cell][way - 1], self.around[cell][(way + 1) % 8]
        if not way & 1 or before is None or after is None:
            return []
        return [(before, (way + 2) % 8), (after, (way - 2) % 8)]

    def distance(self, cell: int, other: int) -> int:
        (row, column), (other_row, other_column) = self.grid.locate(cell), self.grid.locate(other)
        return max(abs(row - other_row), abs(column - other_column))

    def walk(self, values: Sequence[int]) -> Walk:
        """The compass must be known."""
        trails: list[list[int]] = []
        trail_at: dict[int, list[int]] = {}
        diagonals: dict[tuple[int, int], list[int]] = {}
        is_whole = True
        for circle in self.circles:
            if (length := values[self.digit[circle]]) in (OPEN, NINE):
                is_whole &= length == NINE
                continue
            trails.append(trail := [circle])
            while len(trail) <= length and (digit := values[self.digit[trail[-1]]]) != OPEN:
                way = bearing(values[self.compass], digit)
                target, met = self.around[trail[-1]][way], None
                if digit == NINE:
                    fault = "~meets a 9 before its end"
                elif target is None or target in self.circles:
                    fault = f"~goes {POINT_NAMES[way]} " + ("off the grid" if target is None else "into a circle")
                elif met := trail_at.get(target):
                    whose = "it" if met is trail else f"the trail from {self.name(met[0])}"
                    fault = f"~goes {POINT_NAMES[way]} to a cell that {whose} ~has"
                elif (
                    way & 1
                    and (met := diagonals.get(self.grid.midpoint(trail[-1], target)))
                    and not (met is trail and self.may_cross_itself)
                ):
                    fault = "~crosses " + ("itself" if met is trail else f"the trail from {self.name(met[0])}")
                else:
                    diagonals[self.grid.midpoint(trail[-1], target)] = trail_at[target] = trail
                    trail.append(target)
                    continue
                return Walk([met, trail] if met and met is not trail else [trail], False, fault)
            is_whole &= len(trail) > length
        return Walk(trails, is_whole)

    def steering(self, trails: Sequence[Sequence[int]], values: Sequence[int]) -> list[int]:
        """The cells whose digits lay these trails."""
        return [
            cell
            for trail in trails
            for cell in trail[: values[self.digit[trail[0]]]]
            if values[self.digit[cell]] != OPEN
        ]

    def strides(self, values: Sequence[int]) -> list[tuple[int, int]]:
        return [pair for trail in self.walk(values).trails for pair in pairwise(trail)]
