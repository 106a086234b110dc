"""Lines from cell to cell. `Links` join neighbours; bridges and lanes build on `CellEdges` too."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deduce.board.edges import EMPTY, LINE, OUTSIDE, Edges, Nouns, PlaneEdges
from deduce.board.grid import DOWN, RIGHT, SIDES_OF_IT, Grid, Position
from deduce.board.marks import Ground, Ink, Layout, Link, Mark
from deduce.board.tokens import noun
from deduce.engine.english import listing, plural
from deduce.engine.facts import Fact, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import TARGET, Clause, Phrase, Place, Role, Series, Words

_MOST_NAMED = 5
# Where a picture can letter them instead.
_MOST_LISTED = 3


class CellEdges(Edges):
    """Each node is a cell, and `sites` says which."""

    layout = Layout.SPACED
    crosses_cells = True

    def __init__(
        self, grid: Grid, first_variable: int, nouns: Nouns, tokens: Mapping[int, str], sites: Sequence[int]
    ) -> None:
        super().__init__(grid, first_variable, nouns, len(sites))
        self.sites = sites
        self._tokens = tokens

    @property
    def ground(self) -> Ground:
        return Ground.GRID if self.nouns.nodes_are_cells else Ground.CELL_DOTS

    def name(self, node: int) -> str:
        token = self._tokens.get(self.sites[node])
        return self.spot(node) if token is None else f"the {noun(token)} at {self.spot(node)}"

    def spot(self, node: int) -> str:
        return self.grid.name(self.sites[node])

    def cells_at(self, nodes: Iterable[int]) -> list[int]:
        return [self.sites[node] for node in nodes]

    def group_name(self, nodes: Sequence[int]) -> tuple[str, bool]:
        """The words, and whether they are plural. A large group goes by its first node."""
        if len(nodes) == 1:
            return self.name(nodes[0]), False
        if len(nodes) <= _MOST_NAMED:
            return listing(map(self.spot, sorted(nodes))), True
        return f"the group of {len(nodes)} {self.nouns.node}s with {self.spot(nodes[0])} in it", False

    def gaps_beside(self, node: int, edges: Sequence[int]) -> str:
        """Such as "the gaps above it and to its left"."""
        sides = listing(SIDES_OF_IT[way] for way in sorted(self.direction(node, edge) for edge in edges))
        return f"the {plural(len(edges), self.nouns.gap)} {sides}"

    def group(self, nodes: Sequence[int], role: Role) -> Place:
        name, is_plural = self.group_name(nodes)
        return Place(name, role, tuple(self.cells_at(nodes)), is_plural=is_plural)

    def lettered_group(self, nodes: Sequence[int], role: Role, letter: str = "G") -> Place:
        if len(nodes) <= _MOST_LISTED:
            return self.group(nodes, role)
        name = f"the group of {self.nouns.node}s marked {letter}"
        return Place(name, role, tuple(self.cells_at(nodes)), letter=letter)

    def gaps(self, edges: Sequence[int], role: Role) -> Place:
        name = self.gap_name(edges[0]) if len(edges) == 1 else f"the {self.nouns.gap}s {self.named(edges)}"
        return Place(name, role, variables=tuple(edges), is_plural=len(edges) > 1)

    def pair_name(self, edge: int) -> str:
        return listing(map(self.spot, self.ends[edge]))

    def whereabouts(self, edge: int) -> str:
        return f"between {self.pair_name(edge)}"

    def gap_name(self, edge: int) -> str:
        return f"the {self.nouns.gap} between {self.pair_name(edge)}"

    def cells(self, variable: int) -> tuple[int, int]:
        first, second = self.ends[variable]
        return self.sites[first], self.sites[second]

    def place(self, variable: int) -> str:
        return "-".join(map(self.spot, self.ends[variable]))

    def names(self, variable: int) -> list[str]:
        first, second = map(self.spot, self.ends[variable])
        return [f"{first}-{second}", f"{second}-{first}"]

    def segment(self, variable: int) -> tuple[Position, Position]:
        first, second = self.cells(variable)
        return self.grid.centre(first), self.grid.centre(second)

    def instructions(self) -> str:
        node, line = self.nouns.node, self.nouns.line
        return (
            f"Drag from {node} to {node} to draw a {line}, and along one to erase it. "
            "Right-click or right-drag for crosses."
        )

    def position(self, variable: int) -> Position:
        return self.grid.midpoint(*self.cells(variable))

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"links": [self.place(edge) for edge in self.variables for _ in range(values[edge])]}


class Links(CellEdges, PlaneEdges):
    """A line or nothing between each two neighbouring cells. The faces are the points where four cells meet."""

    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, tokens: Mapping[int, str]) -> None:
        super().__init__(grid, first_variable, nouns, tokens, grid.cells)
        for node in self.nodes:
            row, column = grid.locate(node)
            for direction, before in ((RIGHT, (row - 1, column)), (DOWN, (row, column - 1))):
                if (other := grid.neighbour(node, direction)) is not None:
                    self.faces[self.join(node, direction, other)] = self._face(*before), self._face(row, column)

    def _face(self, row: int, column: int) -> int:
        inside = 0 <= row < self.grid.rows - 1 and 0 <= column < self.grid.columns - 1
        return 1 + row * (self.grid.columns - 1) + column if inside else OUTSIDE

    def face_name(self, face: int) -> str:
        cells = self.cells_round([face])
        return f"the lower right corner of {self.grid.name(cells[0])}" if cells else "the frame"

    def cells_round(self, faces: Iterable[int]) -> list[int]:
        width = self.grid.columns
        firsts = [face - 1 + (face - 1) // (width - 1) for face in faces if face != OUTSIDE]
        return [first + step for first in firsts for step in (0, 1, width, width + 1)]

    def stating(self, facts: Sequence[Fact], near: Sequence[int] = ()) -> Words:
        clauses = []
        if lines := [variable_of(fact) for fact in facts if value_of(fact) == LINE]:
            stretches = Place(self._stretches(lines, near), TARGET, variables=tuple(lines))
            if len(lines) == 1:
                clauses.append(Clause(f"a {self.nouns.line}", "join", stretches.called(self.pair_name(lines[0]))))
            else:
                clauses.append(Clause(Phrase(f"{self.nouns.line}s", is_plural=True), "run", stretches))
        if gaps := [variable_of(fact) for fact in facts if value_of(fact) == EMPTY]:
            clauses.append(Clause(self.gaps(gaps, TARGET), "be", "empty"))
        return Series(clauses)

    def _stretches(self, lines: Sequence[int], near: Sequence[int]) -> str:
        """Lines that follow on in a row or column are told as one stretch, from the end that the reader is at."""
        start_of: dict[tuple[int, int], int] = {}
        for first, last in sorted(self.ends[line] for line in lines):
            stride = last - first
            start_of[last, stride] = start_of.pop((first, stride), first)
        pairs = ((first, last) if last not in near else (last, first) for (last, _), first in start_of.items())
        return listing(f"from {self.spot(start)} to {self.spot(end)}" for start, end in pairs)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        value = state.placed[variable]
        return None if value == OPEN or variable in self.fixed else Link(self.cells(variable), int(value == LINE), role)
