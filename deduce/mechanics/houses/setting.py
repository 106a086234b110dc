"""Random jigsaw regions."""

from random import Random

from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.engine.english import letters
from deduce.engine.limits import Meter
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.setting import BaseDraft, Setter

_SWAPS_PER_CELL = 30


def random_regions(grid: Grid, rng: Random) -> list[list[str]]:
    """Rows of labels. The regions start as rows, and trade cells in ways that keep each connected."""
    sets = CellSets(grid)
    region_of = [cell // grid.columns for cell in grid.cells]
    members = [sets.set_of(cell for cell in grid.cells if region_of[cell] == row) for row in range(grid.rows)]
    borders = grid.borders()
    for _ in range(_SWAPS_PER_CELL * len(grid.cells)):
        given, beside = rng.sample(rng.choice(borders), 2)
        on_offer = sets.cells(members[region_of[beside]] & sets.beside(members[region_of[given]]))
        taken = rng.choice(on_offer or [given])
        first, second = region_of[given], region_of[taken]
        moved = sets.bit[given] | sets.bit[taken]
        traded = members[first] ^ moved, members[second] ^ moved
        if first != second and all(_is_connected(sets, region) for region in traded):
            region_of[given], region_of[taken] = second, first
            members[first], members[second] = traded
    in_reading_order = list(dict.fromkeys(region_of))
    labels = [letters(in_reading_order.index(region)).upper() for region in region_of]
    return [labels[start : start + grid.columns] for start in grid.cells[:: grid.columns]]


def _is_connected(sets: CellSets, region: int) -> bool:
    first_cell = region & -region
    return sets.flood(first_cell, region) == region


class HouseSetter(Setter[Houses]):
    keys_drawn = ("regions",)

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        if self.options["regions"]:
            draft.board["regions"] = random_regions(draft.grid, rng)
        return True


SETTERS = {Houses: HouseSetter}
