"""Shapes made of cells, where turning one or flipping it over gives the same shape."""

from collections.abc import Iterable, Iterator
from functools import cache

from deduce.board.grid import Grid

Shape = tuple[tuple[int, int], ...]

_DRAWN = {
    "I": ["####", "#####"],
    "L": ["###/#", "####/#"],
    "O": ["##/##"],
    "S": [".##/##"],
    "T": ["###/.#", "###/.#/.#"],
    "F": [".##/##/.#"],
    "N": ["##/.###"],
    "P": ["###/##"],
    "U": ["#.#/###"],
    "V": ["###/#/#"],
    "W": ["#/##/.##"],
    "X": [".#/###/.#"],
    "Y": ["####/.#"],
    "Z": ["##/.#/.##"],
}


def _turns(places: Iterable[tuple[int, int]]) -> set[Shape]:
    found, shape = set(), [*places]
    for turn in range(8):
        shape = [(column, -row if turn != 4 else row) for row, column in shape]
        top, left = (min(axis) for axis in zip(*shape, strict=True))
        found.add(tuple(sorted((row - top, column - left) for row, column in shape)))
    return found


def shape_of(places: Iterable[tuple[int, int]]) -> Shape:
    return min(_turns(places))


@cache
def _letters() -> dict[Shape, str]:
    return {
        shape_of(
            (y, x) for y, row in enumerate(picture.split("/")) for x, char in enumerate(row) if char == "#"
        ): letter
        for letter, pictures in _DRAWN.items()
        for picture in pictures
    }


def shape_name(shape: Shape) -> str:
    """Only tetrominoes and pentominoes have letters."""
    letter = _letters().get(shape)
    return f"{'an' if letter in 'FILNOSX' else 'a'} {letter}" if letter else "the same shape"


def placings(shape: Shape, grid: Grid) -> Iterator[list[int]]:
    for turned in sorted(_turns(shape)):
        for top, left in map(grid.locate, grid.cells):
            cells = [grid.cell_at(top + row, left + column) for row, column in turned]
            if None not in cells:
                yield [cell for cell in cells if cell is not None]
