"""What the readers of links and game IDs share: a blank puzzle that is filled in reading order."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from deduce.board.graphs import components
from deduce.board.grid import Grid, point_name
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import check_size


def parts(grid: Grid, walls: Collection[tuple[int, int]]) -> list[list[int]]:
    """The sets of cells that the walls leave joined, in reading order."""
    graph: list[list[tuple[int, int]]] = [[] for _ in grid.cells]
    for border, (one, other) in enumerate(borders := grid.borders()):
        graph[one].append((border, other))
        graph[other].append((border, one))
    walled = {*walls}
    return sorted(sorted(part) for part in components(graph, [int(border in walled) for border in borders], (1,)))


class Blank:
    """An empty puzzle. Its places are cells; or, for galaxies, all the points a half cell apart."""

    def __init__(self, genre: str, rows: int, columns: int) -> None:
        shape = ruleset(genre).grid
        check_size(rows, columns, shape)
        self._genre = genre
        self._size = [rows, columns]
        self._has_centres = "centres" in ruleset(genre).keys
        self._width = 2 * columns - 1 if self._has_centres else columns
        self.cells = rows * columns
        self.places = self._width * (2 * rows - 1 if self._has_centres else rows)

    def filled(self, tokens: Iterable[str]) -> Mapping[str, Any]:
        """The puzzle's mapping. Tokens past the last place are dropped, and missing ones are blank."""
        every = [*tokens, *[BLANK] * self.places][: self.places]
        if self._has_centres:
            centres = [point_name(divmod(at, self._width)) for at, token in enumerate(every) if token != BLANK]
            return {"genre": self._genre, "size": self._size, "centres": centres}
        return {
            "genre": self._genre,
            "grid": [every[at : at + self._width] for at in range(0, self.places, self._width)],
        }
