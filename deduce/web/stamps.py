"""Drawings of single marks, which the page moves into place, so that a mark shows with no wait for the engine."""

from collections.abc import Hashable
from typing import Any

from deduce.board.grid import Grid, Position
from deduce.board.marks import Mark
from deduce.drawing.svg.geometry import at
from deduce.drawing.svg.scene import Scene


class Stamps:
    """Marks that differ only in where they are share one."""

    def __init__(self, grid: Grid, scene: Scene) -> None:
        self._grid = grid
        self._scene = scene
        self._index: dict[Hashable, int] = {}
        self.drawn: list[dict[str, Any]] = []

    def of(self, mark: Mark, origin: Position) -> int:
        """The index of its stamp. `origin` is the position of the mark's variable."""
        shape = self._shape(mark, origin)
        if shape not in self._index:
            self._index[shape] = len(self.drawn)
            self.drawn.append({"at": at(origin), "parts": self._scene.parts([mark])})
        return self._index[shape]

    def _shape(self, mark: Mark, origin: Position) -> Hashable:
        fields = dict(vars(mark))
        cells = [fields.pop("cell")] if "cell" in fields else fields.pop("cells", ())
        positions = [self._grid.centre(cell) for cell in cells]
        if "position" in fields:
            positions.append(fields.pop("position"))
        offsets = tuple((row - origin[0], column - origin[1]) for row, column in positions)
        # A wall between rows lies flat, and one between columns stands up.
        is_between_rows = origin[0] % 2
        return type(mark).__name__, offsets or origin, is_between_rows, tuple(fields.values())
