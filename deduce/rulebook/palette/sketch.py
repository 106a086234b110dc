"""A puzzle's mapping as a setter has it. What the rules can't read stays in it, since the rules may change back."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from deduce.board.grid import Grid
from deduce.board.printed import INWARDS
from deduce.engine.puzzle import FieldError, PuzzleError
from deduce.rulebook.catalogue import fitted
from deduce.rulebook.cells import BLANK
from deduce.rulebook.centres import read_size
from deduce.rulebook.fields import check_size, grid_rows, read_field
from deduce.rulebook.printedkeys import PLAIN, implied_size
from deduce.rulebook.rows import read_rows, text_of
from deduce.rulebook.ruleset import GridShape, Ruleset

# The keys that hold a token for each cell or corner.
TABLES = ("grid", "marks", "corners", "regions", "entries", "candidates")
FIRST_ROOM = "A"
_ANY_SHAPE = GridShape((), 1, 60, False, 0)


class Sketch:
    """It is never changed: each edit gives another."""

    def __init__(self, fields: Mapping[str, Any], rules: Ruleset) -> None:
        self.fields = fields
        self.plain_rules = rules
        self.rules = fitted(rules, fields)

    @classmethod
    def blank(cls, grid: Grid, rules: Ruleset) -> "Sketch":
        sketch = cls({"size": [grid.rows, grid.columns]}, rules)
        return sketch.with_table("grid", sketch.table("grid")) if rules.grid.holds else sketch

    @cached_property
    def grid(self) -> Grid:
        if self.fields.get("grid") is not None:
            rows = grid_rows(self.fields["grid"], self.rules)
            grid = Grid(len(rows), len(rows[0].tokens))
        elif size := self.fields.get("size") or implied_size(self.fields):
            grid = read_size(size)
        else:
            raise FieldError("the puzzle needs a 'grid', or a size such as 'size: [6, 6]'")
        check_size(grid.rows, grid.columns, _ANY_SHAPE)
        return grid

    def table(self, key: str) -> list[list[str]]:
        """The tokens as they were typed."""
        spare = key == "corners"
        rows, columns = self.grid.rows + spare, self.grid.columns + spare
        if (given := self.fields.get(key)) is None:
            return [[FIRST_ROOM if key == "regions" else BLANK] * columns for _ in range(rows)]
        found = grid_rows(given, self.rules) if key == "grid" else read_rows(given, PLAIN, key)
        if (len(found), len(found[0].tokens)) != (rows, columns):
            raise FieldError(f"{key!r} must have {rows} rows of {columns}", key)
        return [row.tokens for row in found]

    def with_table(self, key: str, table: list[list[str]]) -> "Sketch":
        if key == "grid":
            return Sketch({key: text_of(table)} | self._without("grid", "size"), self.plain_rules)
        return self.with_value(key, text_of(table) if any(token != BLANK for row in table for token in row) else None)

    def value(self, key: str, default: Any) -> Any:
        """In its usual form if it can be read, and otherwise as it was typed."""
        if not (given := self.fields.get(key)):
            return default
        with suppress(PuzzleError):
            return read_field(key, given, self.grid, self.rules)
        if not isinstance(given, type(default)):
            raise FieldError(f"{key!r} can't be read; mend it in the puzzle's text", key)
        return given

    def with_value(self, key: str, value: Any) -> "Sketch":
        """An empty one takes the key away."""
        return Sketch({**self.fields, key: value} if value else self._without(key), self.plain_rules)

    def side(self, key: str) -> list[Any]:
        lines = self.grid.lines_at(key)
        return [*self.value(key, []), *[None] * lines][:lines]

    def with_side(self, key: str, clues: list[Any]) -> "Sketch":
        return self.with_value(key, clues if any(clue is not None for clue in clues) else None)

    def with_tables_fitted(self, grid: Grid) -> "Sketch":
        """Its tables and outside clues, cut or filled out at the right and the foot."""
        fields: dict[str, Any] = {} if "grid" in self.fields else {"size": [grid.rows, grid.columns]}
        fields = fields | self._without("size")
        for key in filter(self.fields.get, TABLES):
            spare, table = key == "corners", self.table(key)
            rows, columns = range(grid.rows + spare), range(grid.columns + spare)
            fields[key] = text_of([_token(key, table, row, column) for column in columns] for row in rows)
        for key in filter(self.fields.get, INWARDS):
            lines = grid.lines_at(key)
            fields[key] = [*self.side(key), *[None] * lines][:lines]
        return Sketch(fields, self.plain_rules)

    def _without(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in self.fields.items() if key not in keys}


def _token(key: str, table: list[list[str]], row: int, column: int) -> str:
    """A room at the edge grows with the grid."""
    if key == "regions":
        return table[min(row, len(table) - 1)][min(column, len(table[0]) - 1)]
    return table[row][column] if row < len(table) and column < len(table[0]) else BLANK
