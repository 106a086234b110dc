"""Random islands, and one more where a puzzle needs it."""

from collections.abc import Iterator, Sequence
from random import Random

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, Grid
from deduce.board.tokens import ANY_COUNT
from deduce.engine.limits import Meter
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.setting import BaseDraft, NewClue, Setter

_TRIES_PER_CELL = 8
_ROUTE_LENGTHS = (2, 2, 2, 3, 4)
_LIKELIEST_NUMBERS = (2, 1, 4, 3)


def random_islands(grid: Grid, rng: Random) -> list[int]:
    """Cells that one network of straight, uncrossed routes can join."""
    islands = [rng.choice(grid.cells)]
    bridged: set[int] = set()
    for _ in range(_TRIES_PER_CELL * len(grid.cells)):
        direction = rng.choice(DIRECTIONS)
        route = [rng.choice(islands)]
        for _ in range(rng.choice(_ROUTE_LENGTHS)):
            cell = grid.neighbour(route[-1], direction)
            if cell is None or cell in bridged or cell in islands:
                break
            route.append(cell)
        else:
            _, *water, end = route
            if all(other not in islands for other in grid.neighbours(end)):
                islands.append(end)
                bridged.update(water)
    return islands


class IslandSetter(Setter[Islands]):
    allows_symmetry = False
    bare_token = ANY_COUNT

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        draft.board |= dict.fromkeys(random_islands(draft.grid, rng), ANY_COUNT)
        return True

    def repairs(self, board: Board, cells: Sequence[int]) -> Iterator[NewClue]:
        for number in _LIKELIEST_NUMBERS:
            yield from (NewClue(cell, str(number)) for cell in cells if cell not in board.tokens)


SETTERS = {Islands: IslandSetter}
