"""Random galaxies, round listed centres or round planets."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, Grid, point_name
from deduce.board.tokens import MOON
from deduce.engine.limits import Meter
from deduce.mechanics.base import Options
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.setting import BaseDraft, ListedClue, NewClue, Setter

Point = tuple[int, int]
# The cells of each galaxy, by its centre in half cells.
Division = dict[Point, list[int]]

# Each galaxy is the best of so many, so that few are small.
_CENTRES_TRIED, _PLANETS_TRIED = 8, 12
_LARGE_ENOUGH = 4
_GROWTH_TRIES = (4, 24)
# A galaxy grows from so many of its latest cells.
_NEWEST = 4
# Where a number of centres is asked for, a galaxy may be so many times its share of the grid.
_LARGEST_OVER_MEAN = 1.5
_LIKELIEST_NUMBERS = (2, 1, 4, 3)
# A planet has this number until its own is read off the solution.
_ANY_PLANET = "1"


def _random_galaxy(grid: Grid, centre: Point, free: Collection[int], rng: Random) -> list[int]:
    """It grows by a cell and its mirror image at a time."""
    cells = grid.touching(centre)
    for _ in range(rng.randrange(*_GROWTH_TRIES)):
        cell = grid.neighbour(rng.choice(cells[-_NEWEST:]), rng.choice(DIRECTIONS))
        if cell is None or cell not in free or cell in cells:
            continue
        row, column = grid.locate(cell)
        mirror = grid.cell_at(centre[0] - row, centre[1] - column)
        if mirror is not None and mirror in free:
            cells += [cell, mirror]
    return cells


def random_division(draft: BaseDraft, cells: Collection[int], rng: Random, meter: Meter) -> Division:
    grid = draft.grid
    most = _LARGEST_OVER_MEAN * len(grid.cells) / max(draft.bench.clues, 1)
    free = set(cells)
    division: Division = {}
    centres = [(y, x) for y in range(2 * grid.rows - 1) for x in range(2 * grid.columns - 1)]
    while free:
        meter.watch_clock()
        centres = [centre for centre in centres if free.issuperset(grid.touching(centre))]
        tried = rng.choices(centres, k=_CENTRES_TRIED)
        galaxies = [_random_galaxy(grid, centre, free, rng) for centre in tried]
        largest = max([each for each in galaxies if len(each) <= most] or [min(galaxies, key=len)], key=len)
        division[tried[galaxies.index(largest)]] = largest
        free.difference_update(largest)
    return division


def random_planets(grid: Grid, rng: Random) -> dict[int, str]:
    """The centres of galaxies of three cells or more; and moons between."""
    free = set(grid.cells)
    tokens = {}
    while free:
        centres = [grid.centre(cell) for cell in rng.choices(sorted(free), k=_PLANETS_TRIED)]
        galaxies = [_random_galaxy(grid, centre, free, rng) for centre in centres]
        middle, *others = max(galaxies, key=lambda cells: min(len(cells), _LARGE_ENOUGH))
        tokens[middle] = _ANY_PLANET if others else MOON
        free -= {middle, *others}
    return tokens


class GalaxySetter(Setter[Galaxies]):
    keys_drawn = ("centres",)
    allows_symmetry = False

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._has_planets = options["centres"] == "planets"
        self.nouns = {"centres": "centre"}
        self.tokens_stay = self._has_planets
        self.board_is_puzzle = not self._has_planets

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        if self._has_planets:
            tokens = random_planets(draft.grid, rng)
            draft.board |= tokens
            return _ANY_PLANET in tokens.values()
        _divide(draft, random_division(draft, draft.grid.cells, rng, meter))
        return True

    def vary_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> None:
        """The galaxies at and beside one cell are drawn again."""
        grid = draft.grid
        cell = rng.choice(grid.cells)
        near = {cell, *grid.neighbours(cell)}
        kept = {centre: cells for centre, cells in draft.notes["galaxies"].items() if near.isdisjoint(cells)}
        free = set(grid.cells).difference(*kept.values())
        _divide(draft, kept | random_division(draft, free, rng, meter))

    def listed_clues(self, fields: Mapping[str, Any]) -> Iterator[ListedClue]:
        """None, since a centre is part of the board."""
        return iter(())

    def repairs(self, board: Board, cells: Sequence[int]) -> Iterator[NewClue]:
        """Another number for a planet; or one more centre, in a cell or between two."""
        if self._has_planets:
            planets = [cell for cell in cells if cell in board.numbers]
            for number in _LIKELIEST_NUMBERS:
                yield from (NewClue(cell, str(number)) for cell in planets if board.numbers[cell] != number)
        else:
            pairs = [(cell, cell) for cell in cells]
            pairs += [pair for pair in board.grid.borders() if set(pair).issubset(cells)]
            yield from (NewClue(("centres", point_name(board.grid.midpoint(*pair)))) for pair in pairs)


def _divide(draft: BaseDraft, division: Division) -> None:
    draft.notes["galaxies"] = division
    draft.board["centres"] = [point_name(centre) for centre in sorted(division)]


SETTERS = {Galaxies: GalaxySetter}
