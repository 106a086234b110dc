"""A line or nothing between each two neighbouring cells, seen as a graph: cells are nodes and variables are edges."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, DOWN, RIGHT, Grid, opposite
from deduce.board.layer import BoardLayer
from deduce.board.marks import Link, Mark, Role
from deduce.core.facts import Fact, has, value_of, variable_of
from deduce.core.state import OPEN, State
from deduce.core.voice import listing, plural

EMPTY, LINE = 0, 1
OUTSIDE = 0  # the face round the grid
_MOST_NAMED = 5
_SIDES = ("above it", "to its right", "below it", "to its left")


class Nouns(NamedTuple):
    """A genre's words for a node, a drawn edge, and the place for one."""

    node: str = "cell"
    line: str = "line"
    gap: str = "gap"


class Links(BoardLayer):
    needs_space = True

    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, numbers: Mapping[int, int]) -> None:
        self.grid = grid
        self.nouns = nouns
        self.nodes = grid.cells
        self._numbers = numbers
        self.ends: dict[int, tuple[int, int]] = {}
        # The two faces of the drawing that each edge parts.
        self.faces: dict[int, tuple[int, int]] = {}
        self.toward: list[dict[int, int]] = [{} for _ in self.nodes]
        for node in self.nodes:
            row, column = grid.locate(node)
            for direction, before in ((RIGHT, (row - 1, column)), (DOWN, (row, column - 1))):
                other = grid.neighbour(node, direction)
                if other is not None:
                    edge = first_variable + len(self.ends)
                    self.ends[edge] = node, other
                    self.faces[edge] = self._face(*before), self._face(row, column)
                    self.toward[node][direction] = self.toward[other][opposite(direction)] = edge
        # For each node, its edges with the node at their far end.
        self.around = [
            [(edges[way], self.across(edges[way], node)) for way in DIRECTIONS if way in edges]
            for node, edges in enumerate(self.toward)
        ]
        super().__init__(range(first_variable, first_variable + len(self.ends)), 1 << EMPTY | 1 << LINE)

    def _face(self, row: int, column: int) -> int:
        inside = 0 <= row < self.grid.rows - 1 and 0 <= column < self.grid.columns - 1
        return 1 + row * (self.grid.columns - 1) + column if inside else OUTSIDE

    def across(self, edge: int, node: int) -> int:
        first, second = self.ends[edge]
        return second if node == first else first

    def edges_at(self, node: int) -> list[int]:
        return [edge for edge, _ in self.around[node]]

    def sorted_at(self, state: State, node: int) -> tuple[list[int], list[int]]:
        """The node's lines, and its edges that are still open."""
        lines, open_edges = [], []
        for edge, _ in self.around[node]:
            value = state.placed[edge]
            if value == LINE:
                lines.append(edge)
            elif value == OPEN:
                open_edges.append(edge)
        return lines, open_edges

    def empties_at(self, state: State, node: int) -> list[Fact]:
        return [has(edge, EMPTY) for edge, _ in self.around[node] if state.placed[edge] == EMPTY]

    def name(self, node: int) -> str:
        """A node as a player finds it: by its number, if it has one."""
        cell = self.grid.name(node)
        return f"the {self._numbers[node]} at {cell}" if node in self._numbers else cell

    def group_name(self, nodes: Sequence[int]) -> tuple[str, bool]:
        """The words, and whether they are plural. A large group goes by its first node."""
        if len(nodes) == 1:
            return self.name(nodes[0]), False
        if len(nodes) <= _MOST_NAMED:
            return listing(self.grid.name(node) for node in sorted(nodes)), True
        return f"the group of {len(nodes)} {self.nouns.node}s with {self.grid.name(nodes[0])} in it", False

    def direction(self, node: int, edge: int) -> int:
        return next(way for way, other in self.toward[node].items() if other == edge)

    def ways(self, node: int, edges: Iterable[int], joint: str = "and") -> str:
        """Such as "up and left"."""
        return listing((DIRECTION_NAMES[way] for way in sorted(self.direction(node, edge) for edge in edges)), joint)

    def gaps_beside(self, node: int, edges: Sequence[int]) -> str:
        """Such as "the gaps above it and to its left"."""
        sides = listing(_SIDES[way] for way in sorted(self.direction(node, edge) for edge in edges))
        return f"the {plural(len(edges), self.nouns.gap)} {sides}"

    def gap_name(self, edge: int) -> str:
        first, second = self.ends[edge]
        return f"the {self.nouns.gap} between {self.grid.name(first)} and {self.grid.name(second)}"

    def cells(self, variable: int) -> tuple[int, ...]:
        return self.ends[variable]

    def place(self, variable: int) -> str:
        return "-".join(self.grid.name(node) for node in self.ends[variable])

    def position(self, variable: int) -> tuple[int, int]:
        first, second = self.ends[variable]
        (row, column), (other_row, other_column) = self.grid.locate(first), self.grid.locate(second)
        return row + other_row, column + other_column

    def supposing(self, fact: Fact) -> str:
        return self._joining(fact, "joined", "were")

    def stating(self, fact: Fact) -> str:
        return self._joining(fact, "~joins", "~is")

    def _joining(self, fact: Fact, joins: str, be: str) -> str:
        edge = variable_of(fact)
        if value_of(fact) == EMPTY:
            return f"{self.gap_name(edge)} {be} empty"
        return f"a {self.nouns.line} {joins} {listing(self.grid.name(node) for node in self.ends[edge])}"

    def mark(self, state: State, variable: int, role: Role, struck: Sequence[int]) -> Mark | None:
        value = state.placed[variable]
        return None if value == OPEN else Link(self.ends[variable], value == LINE, role)

    def drawn(self, values: Sequence[int]) -> list[int]:
        return [edge for edge in self.variables if values[edge] == LINE]

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"links": [self.place(edge) for edge in self.drawn(values)]}
