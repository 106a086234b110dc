"""Tells when two solutions are the same but for a turn, a mirror or their labels."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from deduce.board.grid import Grid, Position
from deduce.board.layer import BoardLayer
from deduce.rulebook.game import Game


class _View(NamedTuple):
    """One of the eight ways to lay a grid down."""

    grid: Grid
    flips_rows: bool
    flips_columns: bool
    is_transposed: bool

    def of(self, position: Position) -> Position:
        row, column = position
        row = 2 * (self.grid.rows - 1) - row if self.flips_rows else row
        column = 2 * (self.grid.columns - 1) - column if self.flips_columns else column
        return (column, row) if self.is_transposed else (row, column)


def likeness(game: Game, solution: Sequence[int]) -> str:
    """The same for two solutions if one is the other turned, mirrored or relabelled."""
    layers = [layer for layer in game.board.layers if not layer.is_scratch]
    views = [_View(game.board.grid, *choices) for choices in product((False, True), repeat=3)]
    least = min([[*_seen(layer, solution, view)] for layer in layers] for view in views)
    return hashlib.sha256(repr(least).encode()).hexdigest()


def _seen(layer: BoardLayer, solution: Sequence[int], view: _View) -> Iterator[tuple[list[Position], int]]:
    """Each variable's place and value, in reading order. What cells hold is numbered as it is first met."""
    placed = []
    for variable in layer.variables:
        if cells := layer.cells(variable):
            points = {layer.position(variable), *(view.grid.centre(cell) for cell in cells)}
            placed.append((sorted(map(view.of, points)), layer.fixed.get(variable, solution[variable])))
    labels: dict[int, int] = {}
    for place, value in sorted(placed):
        yield place, labels.setdefault(value, len(labels)) if len(place) == 1 else value
