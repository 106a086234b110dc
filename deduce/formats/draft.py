"""A puzzle as the formats of other programs see it: a token for each cell, regions, and clues round the edge."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from deduce.board.graphs import components
from deduce.board.grid import Grid, cells_by_label, point_name, rows_of
from deduce.board.printed import INWARDS
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import check_size
from deduce.rulebook.game import grid_of

WALL, TREE = "#", "T"


def parts(grid: Grid, walls: Collection[tuple[int, int]]) -> list[list[int]]:
    """The sets of cells that the walls leave joined, in reading order."""
    graph: list[list[tuple[int, int]]] = [[] for _ in grid.cells]
    borders = grid.borders()
    for border, (one, other) in enumerate(borders):
        graph[one].append((border, other))
        graph[other].append((border, one))
    walled = {*walls}
    return sorted(sorted(part) for part in components(graph, [int(border in walled) for border in borders], (1,)))


def pieces_of(grid: Grid, labels: Sequence[str]) -> list[list[int]]:
    """The sets of cells that have one label and join side to side."""
    return parts(grid, _borders_between(grid, labels))


def _borders_between(grid: Grid, labels: Sequence[str]) -> list[tuple[int, int]]:
    return [(one, other) for one, other in grid.borders() if labels[one] != labels[other]]


def labels_of(regions: Sequence[Sequence[int]]) -> list[str]:
    """For each cell, the number of its region."""
    label_of = {cell: str(number) for number, region in enumerate(regions, 1) for cell in region}
    return [label_of[cell] for cell in sorted(label_of)]


@dataclass
class Draft:
    genre: str
    grid: Grid
    cells: list[str]
    # The cells of each, in reading order.
    regions: list[list[int]] = field(default_factory=list)
    # By side, a clue or None for each line.
    outside: dict[str, list[Any]] = field(default_factory=dict)
    # Any other keys of the puzzle.
    others: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def empty(cls, genre: str, rows: int, columns: int) -> "Draft":
        check_size(rows, columns, ruleset(genre).grid)
        return cls(genre, Grid(rows, columns), [BLANK] * (rows * columns))

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Draft":
        """From the keys of a checked puzzle."""
        grid = grid_of(fields)
        regions = cells_by_label(fields.get("regions", "").split())
        return cls(
            fields["genre"],
            grid,
            cells=fields.get("grid", "").split() or [BLANK] * len(grid.cells),
            regions=[*regions.values()],
            outside={side: fields[side] for side in INWARDS if side in fields},
            others={key: fields[key] for key in fields if key not in ("genre", "grid", "size", "regions", *INWARDS)},
        )

    def points(self) -> list[tuple[int, int]]:
        """All those inside the frame, in half cells and in reading order."""
        return [*product(range(2 * self.grid.rows - 1), range(2 * self.grid.columns - 1))]

    def put_centres(self, tokens: Sequence[str]) -> None:
        """At each of its points whose token is not blank."""
        marked = zip(self.points(), tokens, strict=False)
        self.others["centres"] = [point_name(point) for point, token in marked if token != BLANK]

    def labels(self) -> list[str]:
        return labels_of(self.regions)

    def borders(self) -> list[tuple[int, int]]:
        """The neighbours that are in different regions."""
        return _borders_between(self.grid, self.labels())

    def stray_piece(self) -> list[int] | None:
        """Part of a region that borders alone would show as a region of its own."""
        firsts = {region[0]: region for region in self.regions}
        return next((piece for piece in pieces_of(self.grid, self.labels()) if firsts.get(piece[0]) != piece), None)

    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"genre": self.genre}
        if ruleset(self.genre).grid.holds or any(token != BLANK for token in self.cells):
            fields["grid"] = rows_of(self.cells, self.grid.columns)
        else:
            fields["size"] = [self.grid.rows, self.grid.columns]
        if self.regions:
            fields["regions"] = rows_of(self.labels(), self.grid.columns)
        outside = {side: clues for side, clues in self.outside.items() if any(clue is not None for clue in clues)}
        return fields | outside | self.others
