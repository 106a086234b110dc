"""A puzzle as the formats of other programs see it: a token for each cell, regions, and clues round the edge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deduce.board.grid import Grid
from deduce.board.printed import INWARDS
from deduce.formats.blank import parts
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import check_size
from deduce.rulebook.game import grid_of

WALL, TREE = "#", "T"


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
        regions: dict[str, list[int]] = {}
        for cell, label in enumerate(fields.get("regions", "").split()):
            regions.setdefault(label, []).append(cell)
        return cls(
            fields["genre"],
            grid,
            cells=fields.get("grid", "").split() or [BLANK] * len(grid.cells),
            regions=[*regions.values()],
            outside={side: fields[side] for side in INWARDS if side in fields},
            others={key: fields[key] for key in fields if key not in ("genre", "grid", "size", "regions", *INWARDS)},
        )

    def lines_at(self, side: str) -> int:
        return self.grid.rows if side in ("left", "right") else self.grid.columns

    def rows_of(self, tokens: Sequence[str]) -> list[list[str]]:
        return [[*tokens[start : start + self.grid.columns]] for start in self.grid.cells[:: self.grid.columns]]

    def labels(self) -> list[str]:
        """Of each cell's region."""
        label_of = {cell: str(number) for number, region in enumerate(self.regions, 1) for cell in region}
        return [label_of[cell] for cell in self.grid.cells]

    def borders(self) -> list[tuple[int, int]]:
        """The neighbours that are in different regions."""
        labels = self.labels()
        return [(one, other) for one, other in self.grid.borders() if labels[one] != labels[other]]

    def stray_piece(self) -> list[int] | None:
        """Part of a region that borders alone would show as a region of its own."""
        firsts = {region[0]: region for region in self.regions}
        return next((piece for piece in parts(self.grid, self.borders()) if firsts.get(piece[0]) != piece), None)

    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"genre": self.genre}
        if ruleset(self.genre).grid.holds or any(token != BLANK for token in self.cells):
            fields["grid"] = self.rows_of(self.cells)
        else:
            fields["size"] = [self.grid.rows, self.grid.columns]
        if self.regions:
            fields["regions"] = self.rows_of(self.labels())
        outside = {side: clues for side, clues in self.outside.items() if any(clue is not None for clue in clues)}
        return fields | outside | self.others
