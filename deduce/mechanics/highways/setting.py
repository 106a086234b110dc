"""Belts that a solution allows."""

from collections.abc import Sequence

from deduce.board.board import Board
from deduce.mechanics.base import Options
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.setting import Setter, Slot


class BeltSetter(Setter[Highways]):
    keys_drawn = ("belts",)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.nouns = {"belts": "belt"}

    def read_entries(self, mechanic: Highways, board: Board, values: Sequence[int]) -> list[Slot]:
        lanes, walls = board.lanes, board.walls()
        borders = [walls.between(*lanes.ends[edge]) for edge in lanes.variables if not values[edge]]
        if self.options["belts_part_galaxies"]:
            borders = [wall for wall in borders if values[wall]]
        return [("belts", walls.place(wall)) for wall in borders]


SETTERS = {Highways: BeltSetter}
