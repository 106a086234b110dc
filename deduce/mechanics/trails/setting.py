"""Circles and signposts for a finished grid."""

from random import Random

from deduce.engine.limits import Meter
from deduce.mechanics.setting import BaseDraft, Setter
from deduce.mechanics.trails.layers import NINE
from deduce.mechanics.trails.mechanic import Trails
from deduce.mechanics.trails.signposts import Signposts, line_ends

_CIRCLES_TRIED = 50
# The highest digit points nowhere, so a circle on it makes a dull trail of one cell.
_SHARE_OF_DULL_CIRCLES = 0.2


class CircleSetter(Setter[Trails]):
    keys_drawn = ("circles",)

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        draft.board["circles"] = []
        return True

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        """It keeps each circle that leaves the trails legal."""
        grid, values = draft.grid, draft.solution
        circles: list[str] = []
        for cell in rng.sample(grid.cells, _CIRCLES_TRIED):
            with_it = [*circles, grid.name(cell)]
            is_legal = draft.mechanic(Trails, draft.board | {"circles": with_it}).check(values)
            if is_legal and (values[cell] != NINE or rng.random() < _SHARE_OF_DULL_CIRCLES):
                circles = with_it
        draft.board["circles"] = circles


class SignpostSetter(Setter[Signposts]):
    keys_drawn = ("signposts",)

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        draft.board["signposts"] = []
        return True

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        """It puts up every signpost that is true."""
        grid, values = draft.grid, draft.solution
        paths = draft.mechanic(Trails, draft.board).paths(values) or ()
        visited = {cell for path in paths for cell in path}
        draft.board["signposts"] = [
            end.clue for end in line_ends(grid) if values[end.cell] == len(visited.intersection(end.line.cells))
        ]


SETTERS = {Trails: CircleSetter, Signposts: SignpostSetter}
