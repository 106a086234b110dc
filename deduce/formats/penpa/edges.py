"""Reads the lines that a Penpa+ puzzle has along the borders of cells: walls, boxes, regions and diagonals."""

from collections.abc import Collection
from typing import Any

from deduce.formats.draft import labels_of, parts
from deduce.formats.penpa.layer import Layer, Segment
from deduce.formats.penpa.points import Position
from deduce.formats.sudokuparts import region_rows
from deduce.formats.unread import Unread
from deduce.mechanics.houses.mechanic import usual_boxes

Border = tuple[int, int]

# These look like the grid's own lines, or can't be seen.
_THIN = (0, 1, 80)
# The style of the diagonals on Penpa+'s own sudoku board.
_DASHED = 12


class Edges:
    def __init__(self, layer: Layer, unread: Unread) -> None:
        self._layer, self._grid, self._unread = layer, layer.grid, unread
        drawn = _by_middle(layer.segments("lineE"))
        on_borders = {pair: drawn[at] for pair in self._grid.borders() if (at := self._grid.midpoint(*pair)) in drawn}
        self._walls = {pair: segment for pair, segment in on_borders.items() if segment.style not in _THIN}
        self._thin = [segment for segment in on_borders.values() if segment.style in _THIN]
        self._drop_frame(drawn)

    def _drop_frame(self, drawn: dict[Position, Segment]) -> None:
        """A whole frame is only the board's outline, and so is the lack of one. Part of one may be a clue."""
        bottom, right = 2 * self._grid.rows - 1, 2 * self._grid.columns - 1
        frame = [(y, x) for y in (-1, bottom) for x in range(0, right, 2)]
        frame += [(y, x) for x in (-1, right) for y in range(0, bottom, 2)]
        if all(at in drawn for at in frame):
            self._remove([drawn[at] for at in frame])
        for at, segment in _by_middle(self._layer.segments("deletelineE")).items():
            if not self._layer.is_inside(at):
                self._layer.remove("deletelineE", segment.key)

    def _remove(self, segments: Collection[Segment]) -> None:
        for segment in segments:
            self._layer.remove("lineE", segment.key)

    def _take(self, borders: Collection[Border]) -> None:
        segments = [self._walls.pop(border) for border in borders]
        if len({segment.style for segment in segments}) > 1:
            self._unread.add("edge lines in several styles")
        self._remove(segments)

    def _box_borders(self) -> list[Border]:
        box = usual_boxes(self._grid.rows)
        return [(one, other) for one, other in self._grid.borders() if box[one] != box[other]]

    def has_boxes(self) -> bool:
        return self._grid.rows == self._grid.columns > 1 and {*self._box_borders()} <= {*self._walls}

    def drop_grid_lines(self) -> None:
        """Only where no line is part of the answer."""
        self._remove(self._thin)

    def take_boxes(self) -> None:
        if self.has_boxes():
            self._take(self._box_borders())

    def take_walls(self) -> list[str]:
        borders = [*self._walls]
        self._take(borders)
        return ["|".join(map(self._grid.name, border)) for border in borders]

    def drop_round(self, cells: Collection[int]) -> None:
        """The outlines of cells that are no part of the grid."""
        self._remove([self._walls.pop(border) for border in [*self._walls] if any(end in cells for end in border)])

    def take_parts(self) -> list[list[int]]:
        """The cells of each region. Lines that part no two regions stay unread."""
        regions = parts(self._grid, self._walls)
        labels = labels_of(regions)
        self._take([(one, other) for one, other in self._walls if labels[one] != labels[other]])
        return regions

    def take_regions(self) -> dict[str, Any]:
        """A sudoku's, unless they are its boxes."""
        if self.has_boxes():
            self.take_boxes()
            return {}
        regions = self.take_parts()
        return region_rows(labels_of(regions), self._grid.rows) if len(regions) > 1 else {}

    def take_diagonals(self) -> list[str]:
        dashed = {(line.start, line.end): line for line in self._layer.segments("lineE") if line.style == _DASHED}
        far = 2 * self._grid.rows - 2
        steps = range(0, far + 1, 2)
        diagonals = {
            "falling": [((at - 1, at - 1), (at + 1, at + 1)) for at in steps],
            "rising": [((at - 1, far - at + 1), (at + 1, far - at - 1)) for at in steps],
        }
        found = [name for name, pieces in diagonals.items() if all(piece in dashed for piece in pieces)]
        self._remove([dashed[piece] for name in found for piece in diagonals[name]])
        return found


def _by_middle(segments: list[Segment]) -> dict[Position, Segment]:
    """Those that are one side of a cell."""
    sides = {}
    for segment in segments:
        (y1, x1), (y2, x2) = segment.start, segment.end
        is_from_corner = y1 % 2 == x1 % 2 == 1
        if is_from_corner and (y2 - y1, x2 - x1) in ((0, 2), (2, 0)):
            sides[(y1 + y2) // 2, (x1 + x2) // 2] = segment
    return sides
