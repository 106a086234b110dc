"""What the board alone fixes for trails: their variables, their rule instances, and the names of their places."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.grid import point_name
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, has
from deduce.engine.words import CLUE, PATTERN, Place, Role
from deduce.mechanics.trails.layers import POINT_NAMES, WAYS, Compass, Steps, TrailOf, around, backward
from deduce.reasoning.distinct.houses import Layout


class Limit(NamedTuple):
    """A signpost as a trail meets it: the `line` has no more trail cells than the digit in `cell`."""

    line: Place
    cell: int
    clue: str


class TrailBoard:
    """A trail is known by its value in the `trail` layer, and a way by its place among the compass's points."""

    def __init__(self, board: Board, layout: Layout, may_cross_itself: bool) -> None:
        self.grid = grid = board.grid
        self.name = grid.name
        self.layout = layout
        self.may_cross_itself = may_cross_itself
        self.circles = [grid.cell(name) for name in board.fields.get("circles", ())]
        self.trails = range(1, len(self.circles) + 1)
        self.around = [around(grid, cell) for cell in grid.cells]
        self.digit = layout.digits.variables
        self.compass = board.add(Compass(board.model.size)).variables.start
        self.trail = board.add(TrailOf(grid, board.model.size, self.circles)).variables
        self.step = board.add(Steps(grid, board.model.size, self.circles)).variables
        self.limits: list[Limit] = []
        rules = board.model.rules
        # A cell's rule says how a trail starts there or comes in, and where the digit there sends it.
        self.rule_at = [rules.add(f"trail at {grid.name(cell)}") for cell in grid.cells]
        self.every_cell = Grounds(rules=[rules.add("trails", includes=self.rule_at)])
        corners = [(2 * row + 1, 2 * column + 1) for row in range(grid.rows - 1) for column in range(grid.columns - 1)]
        self._crossing_rules = {corner: rules.add(f"no crossing at {point_name(corner)}") for corner in corners}

    def circle_of(self, trail: int) -> int:
        return self.circles[trail - 1]

    def target(self, cell: int, way: int) -> int:
        """Where a step that stays on the grid leads."""
        target = self.around[cell][way]
        assert target is not None
        return target

    def ways_in(self, cell: int) -> dict[int, int]:
        """Each neighbour, with the way from it to the cell."""
        return {other: backward(way) for way, other in enumerate(self.around[cell]) if other is not None}

    def crossing(self, cell: int, way: int) -> list[tuple[int, int]]:
        """The two steps, each a cell and a way, that would make an X with this one."""
        before, after = self.around[cell][way - 1], self.around[cell][(way + 1) % WAYS]
        is_diagonal = way % 2 == 1
        if not is_diagonal or before is None or after is None:
            return []
        return [(before, (way + 2) % WAYS), (after, (way - 2) % WAYS)]

    def distance(self, cell: int, other: int) -> int:
        (row, column), (other_row, other_column) = self.grid.locate(cell), self.grid.locate(other)
        return max(abs(row - other_row), abs(column - other_column))

    def within(self, cell: int, steps: int) -> list[int]:
        """The cells that are at most so many king's moves away."""
        grid, (row, column) = self.grid, self.grid.locate(cell)
        rows = range(max(row - steps, 0), min(row + steps + 1, grid.rows))
        columns = range(max(column - steps, 0), min(column + steps + 1, grid.columns))
        return [near_row * grid.columns + near_column for near_row in rows for near_column in columns]

    def crossing_rule(self, cell: int, way: int) -> str:
        return self._crossing_rules[self.grid.midpoint(cell, self.target(cell, way))]

    def citing(self, cells: Iterable[int], premises: Iterable[Fact] = ()) -> Grounds:
        """The premises, with the rule of trails at these cells."""
        return Grounds(premises, rules=(self.rule_at[cell] for cell in cells))

    def steps_along(self, cells: Sequence[int]) -> tuple[Fact, ...]:
        return tuple(has(self.step[cell], self.around[cell].index(target)) for cell, target in pairwise(cells))

    def cell_place(self, cell: int, role: Role, *variables: int) -> Place:
        """The cell by its name, with the marks of these variables on show."""
        return Place(self.name(cell), role, (cell,), variables)

    def digit_place(self, cell: int, digit: int, role: Role = PATTERN) -> Place:
        return self.cell_place(cell, role, self.digit[cell]).called(f"the {digit} in {self.name(cell)}")

    def circle_place(self, circle: int, role: Role = CLUE) -> Place:
        return Place(f"the circle at {self.name(circle)}", role, (circle,))

    def trail_place(self, cells: Sequence[int], role: Role = PATTERN) -> Place:
        """A trail as far as it is drawn, from its circle on."""
        steps = tuple(self.step[cell] for cell in cells[:-1])
        return Place(f"the trail from {self.name(cells[0])}", role, tuple(cells), steps)

    def compass_place(self, compasses: Iterable[int], role: Role = PATTERN) -> Place:
        """Such as "1 as east or south"."""
        return Place(f"1 as {listing((POINT_NAMES[way] for way in compasses), 'or')}", role, variables=(self.compass,))
