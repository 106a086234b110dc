"""A wall or nothing on each border of a cell. The nodes are the dots at the cells' corners, and cells are faces."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from deduce.board.edges import LINE, OUTSIDE, Nouns, PlaneEdges
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, MOVES, RIGHT, UP, Grid, Position, point_name
from deduce.board.marks import Ground, Ink, Layout, Mark, Wall
from deduce.engine.english import listing, plural
from deduce.engine.state import OPEN, State
from deduce.engine.words import Place, Role

SIDE_NAMES = ("top", "right", "bottom", "left")


def sides_name(sides: Sequence[int]) -> str:
    """Such as "top", "left side" or "top and left sides"."""
    in_order = [side for side in (UP, DOWN, LEFT, RIGHT) if side in sides]
    names = listing(SIDE_NAMES[side] for side in in_order)
    if LEFT in sides or RIGHT in sides:
        return f"{names} {plural(len(sides), 'side')}"
    return names


def corner_name(down: int, right: int) -> str:
    """The corner of a cell that lies this way from its middle."""
    return f"{'bottom' if down > 0 else 'top'} {'right' if right > 0 else 'left'}"


class Walls(PlaneEdges):
    """Without `on_frame`, only inner borders are edges, and all the dots of the frame are one node."""

    layout = Layout.DOTTED

    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, on_frame: bool) -> None:
        self._width = grid.columns + 1
        super().__init__(grid, first_variable, nouns, (grid.rows + 1) * self._width)
        self.frame = None if on_frame else 0
        self._positions: dict[int, Position] = {}
        for row in range(grid.rows + 1):
            for column in range(self._width):
                for direction, beyond in ((RIGHT, (row - 1, column)), (DOWN, (row, column - 1))):
                    end = row + MOVES[direction][0], column + MOVES[direction][1]
                    faces = self._face(*beyond), self._face(row, column)
                    if end[0] <= grid.rows and end[1] <= grid.columns and (on_frame or OUTSIDE not in faces):
                        edge = self.join(self._dot(row, column), direction, self._dot(*end))
                        self.faces[edge] = faces
                        self._positions[edge] = row + beyond[0], column + beyond[1]

    @property
    def ground(self) -> Ground:
        if self.is_scratch:
            return Ground.ANY
        return Ground.CORNER_DOTS if self.frame is None else Ground.FRAMED_DOTS

    def _face(self, row: int, column: int) -> int:
        cell = self.grid.cell_at(row, column)
        return OUTSIDE if cell is None else self.face_of(cell)

    def face_of(self, cell: int) -> int:
        return cell + 1

    @cached_property
    def round_cell(self) -> list[list[tuple[int, int]]]:
        """For each cell, its inner borders with the cell beyond."""
        return [
            [(edge, face - 1) for edge, face in self.round_face[self.face_of(cell)] if face != OUTSIDE]
            for cell in self.grid.cells
        ]

    def _dot(self, row: int, column: int) -> int:
        is_inner = 0 < row < self.grid.rows and 0 < column < self.grid.columns
        return row * self._width + column if is_inner or self.frame is None else self.frame

    def side(self, cell: int, direction: int) -> int | None:
        """None for a piece of the frame that is no variable."""
        return self.edge_at.get(self.grid.side_point(cell, direction))

    def between(self, cell: int, other: int) -> int:
        return self.edge_at[self.grid.midpoint(cell, other)]

    def sides(self, cell: int) -> list[int]:
        return [edge for direction in DIRECTIONS if (edge := self.side(cell, direction)) is not None]

    def its(self, cell: int, edges: Iterable[int]) -> str:
        """Such as "its top and left sides"."""
        wanted = set(edges)
        return f"its {sides_name([way for way in DIRECTIONS if self.side(cell, way) in wanted])}"

    def corners_of(self, cell: int) -> list[tuple[int, str]]:
        """Each one's dot and name."""
        row, column = self.grid.locate(cell)
        return [
            (self._dot(row + down, column + right), corner_name(down, right)) for down in (0, 1) for right in (0, 1)
        ]

    def _corners(self, node: int) -> list[tuple[int, str]]:
        row, column = divmod(node, self._width)
        steps = () if node == self.frame else ((0, 0), (0, 1), (1, 0), (1, 1))
        corners = ((self.grid.cell_at(row - up, column - left), corner_name(up, left)) for up, left in steps)
        return [(cell, corner) for cell, corner in corners if cell is not None]

    def name(self, node: int) -> str:
        return self.spot(node)

    def spot(self, node: int) -> str:
        for cell, corner in self._corners(node):
            return f"the {corner} corner of {self.grid.name(cell)}"
        return "the frame"

    def spot_briefly(self, node: int) -> str:
        for cell, corner in self._corners(node):
            return f"{self.grid.name(cell)}'s {corner} corner"
        return "the frame"

    def node_id(self, node: int) -> str:
        row, column = divmod(node, self._width)
        return "frame" if node == self.frame else point_name((2 * row - 1, 2 * column - 1))

    def cells_at(self, nodes: Iterable[int]) -> list[int]:
        return [cell for node in nodes for cell, _ in self._corners(node)]

    def face_name(self, face: int) -> str:
        return "the outside" if face == OUTSIDE else self.grid.name(face - 1)

    def cells_round(self, faces: Iterable[int]) -> list[int]:
        return [face - 1 for face in faces if face != OUTSIDE]

    def named(self, edges: Sequence[int], near: Sequence[int] = ()) -> str:
        return listing(f"the {sides} of {self.grid.name(cell)}" for cell, sides in self._by_cell(edges, near))

    def named_briefly(self, edges: Sequence[int]) -> str:
        return listing(f"{self.grid.name(cell)}'s {sides}" for cell, sides in self._by_cell(edges, ()))

    def _by_cell(self, edges: Sequence[int], near: Sequence[int]) -> list[tuple[int, str]]:
        """A few cells, each with the name of its sides among the edges."""
        left, phrases = list(edges), []
        while left:
            # The cell that the reader is looking at; or the one that names most; or the one below, or to the right.
            cell = max(
                {cell for edge in left for cell in self.cells(edge)},
                key=lambda cell: (cell in near, sum(cell in self.cells(edge) for edge in left), cell),
            )
            ways = [way for way in DIRECTIONS if self.side(cell, way) in left]
            phrases.append((cell, sides_name(ways)))
            left = [edge for edge in left if cell not in self.cells(edge)]
        return sorted(phrases, key=lambda found: (found[0] not in near, found[0]))

    def group(self, nodes: Sequence[int], role: Role) -> Place:
        if len(nodes) == 1:
            return self.node(nodes[0], role)
        name = f"the group of {len(nodes)} dots with {self.spot(nodes[0])} in it"
        return Place(name, role, tuple(dict.fromkeys(self.cells_at(nodes))))

    def whereabouts(self, edge: int) -> str:
        return f"on {self.gap_name(edge)}"

    def gap_name(self, edge: int) -> str:
        return self.named([edge])

    def line_name(self, edge: int) -> str:
        return f"{self.nouns.line} on {self.gap_name(edge)}"

    def cells(self, variable: int) -> tuple[int, ...]:
        return tuple(self.cells_round(self.faces[variable]))

    def place(self, variable: int) -> str:
        y, x = self._positions[variable]
        return f"r{y // 2 + 1}c{x // 2 + 1}|r{(y + 1) // 2 + 1}c{(x + 1) // 2 + 1}"

    def names(self, variable: int) -> list[str]:
        first, second = self.place(variable).split("|")
        return [f"{first}|{second}", f"{second}|{first}"]

    def segment(self, variable: int) -> tuple[Position, Position]:
        y, x = self._positions[variable]
        is_between_rows = y % 2 == 1
        return ((y, x - 1), (y, x + 1)) if is_between_rows else ((y - 1, x), (y + 1, x))

    @property
    def title(self) -> str:
        return "Walls" if self.is_scratch else super().title

    def instructions(self) -> str:
        line = "wall" if self.is_scratch else self.nouns.line
        return (
            f"Drag from corner to corner, or click a side of a cell, to draw a {line}; do it again to erase. "
            "Right-click or right-drag for crosses."
        )

    def position(self, variable: int) -> Position:
        return self._positions[variable]

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        value = state.placed[variable]
        return None if value == OPEN else Wall(self._positions[variable], value == LINE, role)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {} if self.is_scratch else {"walls": [self.place(edge) for edge in self.drawn(values)]}
