"""Shapes made of cells, where turning one or flipping it over gives the same shape."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from deduce.board.grid import Grid

# Each cell's row and column.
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


def _at_origin(places: Sequence[tuple[int, int]]) -> Shape:
    top = min(row for row, _ in places)
    left = min(column for _, column in places)
    return tuple(sorted((row - top, column - left) for row, column in places))


def _turns(places: Iterable[tuple[int, int]]) -> set[Shape]:
    """Each way up, and flipped over too."""
    found = set()
    turned = list(places)
    for _ in range(4):
        turned = [(column, -row) for row, column in turned]
        flipped = [(row, -column) for row, column in turned]
        found |= {_at_origin(turned), _at_origin(flipped)}
    return found


def shape_of(places: Iterable[tuple[int, int]]) -> Shape:
    return min(_turns(places))


def _read(picture: str) -> Shape:
    rows = picture.split("/")
    return shape_of((y, x) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "#")


@cache
def _letters() -> dict[Shape, str]:
    return {_read(picture): letter for letter, pictures in _DRAWN.items() for picture in pictures}


def shape_name(shape: Shape) -> str:
    """Only tetrominoes and pentominoes have letters."""
    letter = _letters().get(shape)
    if letter is None:
        return "the same shape"
    article = "an" if letter in "FILNOSX" else "a"
    return f"{article} {letter} {'tetromino' if len(shape) == 4 else 'pentomino'}"


def placings(shape: Shape, grid: Grid, within: Collection[int] | None = None) -> Iterator[list[int]]:
    """The cells of each way to put the shape on the grid, or on some of its cells."""
    allowed = grid.cells if within is None else within
    for turned in sorted(_turns(shape)):
        for top, start in map(grid.locate, allowed):
            cells = [grid.cell_at(top + row, start + column - turned[0][1]) for row, column in turned]
            if all(cell is not None and cell in allowed for cell in cells):
                yield [cell for cell in cells if cell is not None]
