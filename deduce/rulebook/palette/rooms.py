"""Tools that part the grid into rooms."""

from collections.abc import Collection
from dataclasses import dataclass

from deduce.board.grid import Grid, rows_of
from deduce.engine.english import letters
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.tool import Point, Tool, Use


@dataclass(frozen=True, kw_only=True)
class RoomTool(Tool):
    # Whether the cells join the first one's room, and do not make a new one.
    grows: bool = False

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        labels, cells = self._labels(sketch), use.cells(sketch.grid)
        cut = {labels[cell] for cell in cells}
        label = labels[cells[0]] if self.grows else ""
        for cell in cells:
            labels[cell] = label
        return self._with(sketch, _parted(sketch.grid, labels, cut))

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        """The room joins the one that is nearest to the point."""
        grid, labels = sketch.grid, self._labels(sketch)
        own = labels[grid.touching(point)[0]]
        beside = [other for cell in grid.cells if labels[cell] == own for other in grid.neighbours(cell)]

        def distance(cell: int) -> int:
            row, column = grid.centre(cell)
            return abs(row - point[0]) + abs(column - point[1])

        if not (others := [cell for cell in beside if labels[cell] != own]):
            return sketch.with_value(self.key, None)
        joined = labels[min(others, key=distance)]
        return self._with(sketch, [joined if label == own else label for label in labels])

    def _labels(self, sketch: Sketch) -> list[str]:
        return [label for row in sketch.table(self.key) for label in row]

    def _with(self, sketch: Sketch, labels: list[str]) -> Sketch:
        """They are lettered afresh, in reading order."""
        names = {label: letters(index).upper() for index, label in enumerate(dict.fromkeys(labels))}
        return sketch.with_table(self.key, rows_of([names[label] for label in labels], sketch.grid.columns))


def _parted(grid: Grid, labels: list[str], cut: Collection[str]) -> list[str]:
    """Each piece of a room that was cut becomes a room. No typed label has a space, so the new ones are free."""
    parted = [*labels]
    for first in grid.cells:
        reached = [first] if parted[first] in cut else []
        while reached:
            cell = reached.pop()
            parted[cell] = f"piece {first}"
            reached += (other for other in grid.neighbours(cell) if parted[other] == labels[first])
    return parted
