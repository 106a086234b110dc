"""Clues for regions that the solver must find: walls, and arrows."""

from collections.abc import Collection, Sequence
from random import Random

from deduce.board.board import Board
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, Grid
from deduce.engine.limits import Meter
from deduce.mechanics.base import Options
from deduce.mechanics.regions.arrowed import ArrowRegions, cells_ahead
from deduce.mechanics.regions.walled import UnknownRegions
from deduce.mechanics.setting import BaseDraft, Setter, Slot

_TURNS_TRIED = 300


class WallSetter(Setter[UnknownRegions]):
    keys_drawn = ("walls",)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.nouns = {"walls": "wall"}

    def read_entries(self, mechanic: UnknownRegions, board: Board, values: Sequence[int]) -> list[Slot]:
        walls = board.walls()
        return [("walls", walls.place(edge)) for edge in walls.drawn(values)]


class ArrowSetter(Setter[ArrowRegions]):
    keys_drawn = ("arrows",)
    board_binds_solution = True

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        """The arrows are placed, regions are found round them, and then they are turned to suit those regions."""
        grid = draft.grid
        arrows = sorted(rng.sample(grid.cells, grid.rows))
        unturned = draft.board | {"arrows": {grid.name(arrow): "up" for arrow in arrows}}
        values = draft.any_solution(unturned, meter)
        if not values:
            return False
        regions = draft.mechanic(ArrowRegions, unturned).members(values)
        directions = _random_directions(grid, arrows, regions, rng)
        draft.board["arrows"] = {
            grid.name(arrow): DIRECTION_NAMES[direction] for arrow, direction in zip(arrows, directions, strict=True)
        }
        return True


def _random_directions(grid: Grid, arrows: Sequence[int], regions: Sequence[Collection[int]], rng: Random) -> list[int]:
    """They give the regions different counts, if a few tries find some that do."""
    count_by_direction = [
        [len(cells_ahead(grid, arrow, direction).intersection(region)) for direction in DIRECTIONS]
        for arrow, region in zip(arrows, regions, strict=True)
    ]
    for _ in range(_TURNS_TRIED):
        directions = [rng.choice(DIRECTIONS) for _ in arrows]
        counts = {count[direction] for count, direction in zip(count_by_direction, directions, strict=True)}
        if len(counts) == len(arrows):
            break
    return directions


SETTERS = {UnknownRegions: WallSetter, ArrowRegions: ArrowSetter}
