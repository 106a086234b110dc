"""What the marks say about the trails at one moment: where each has got to, and which steps are shut."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import OPEN, State
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES
from deduce.mechanics.trails.terrain import Terrain


class Kind(IntEnum):
    """Why a step is shut, the plainest first."""

    MARKED = 0
    BLOCKED = 1
    CROSSING = 2
    REPEAT = 3


class Block(NamedTuple):
    """`outcome` follows "would"."""

    kind: Kind
    outcome: str
    premises: Sequence[Fact] = ()
    cells: Sequence[int] = ()


class Survey:
    """A trail is known by its value in the `trail` layer."""

    def __init__(self, terrain: Terrain, state: State) -> None:
        self.terrain = terrain
        self.candidates = state.candidates.copy()
        self.placed = placed = state.placed.copy()
        self.compasses = bits(self.candidates[terrain.compass])
        ways = placed[terrain.step.start : terrain.step.stop]
        self.way_from = {cell: way for cell, way in enumerate(ways) if OPEN != way != NO_STEP}
        self.entered_from = {terrain.around[cell][way]: cell for cell, way in self.way_from.items()}
        self._blocks: dict[tuple[int, int, int], Block | None] = {}

    def digits(self, cell: int) -> list[int]:
        return bits(self.candidates[self.terrain.digit[cell]])

    def trails(self, cell: int) -> int:
        return self.candidates[self.terrain.trail[cell]]

    def is_on(self, cell: int) -> bool:
        return not self.trails(cell) >> OFF & 1

    def trail_at(self, cell: int) -> int:
        """OPEN if it is not known. A circle can have only its own."""
        circles = self.terrain.circles
        return circles.index(cell) + 1 if cell in circles else self.placed[self.terrain.trail[cell]]

    def cite_trail(self, cell: int) -> list[Fact]:
        is_plain = cell in self.terrain.circles or self.trail_at(cell) == OPEN
        return [] if is_plain else [has(self.terrain.trail[cell], self.trail_at(cell))]

    @cached_property
    def chains(self) -> list[list[int]]:
        """For each circle, the cells that its known steps lead through."""
        chains = [[circle] for circle in self.terrain.circles]
        for chain in chains:
            while chain[-1] in self.way_from and len(chain) <= NINE:
                chain.append(self.terrain.around[chain[-1]][self.way_from[chain[-1]]] or 0)
        return chains

    def cite_chain(self, chain: Sequence[int]) -> list[Fact]:
        return [has(self.terrain.step[cell], self.way_from[cell]) for cell in chain[:-1]]

    def cite_digits(self, cell: int, digits: Iterable[int]) -> list[Fact]:
        """That the cell is none of these."""
        variable, gone = self.terrain.digit[cell], list(digits)
        if gone and self.placed[variable] != OPEN:
            return [has(variable, self.placed[variable])]
        return [lacks(variable, digit) for digit in gone]

    def cite_compass(self, compasses: Iterable[int] = range(8)) -> list[Fact]:
        """That the compass is none of these, bar those that it may be."""
        variable, gone = self.terrain.compass, [way for way in compasses if way not in self.compasses]
        return (
            [has(variable, self.compasses[0])]
            if gone and len(self.compasses) == 1
            else [lacks(variable, way) for way in gone]
        )

    def compass_words(self, compasses: Sequence[int]) -> str:
        return f"1 as {listing((POINT_NAMES[way] for way in compasses), 'or')}"

    def block(self, cell: int, way: int, trail: int) -> Block | None:
        """Why the cell can't step that way, given its trail if that is known."""
        key = cell, way, trail
        if key not in self._blocks:
            self._blocks[key] = self._block(cell, way, trail)
        return self._blocks[key]

    def _block(self, cell: int, way: int, trail: int) -> Block | None:
        terrain, name = self.terrain, self.terrain.name
        target, step = terrain.around[cell][way], terrain.step[cell]
        if target is None:
            return Block(Kind.BLOCKED, "leave the grid")
        if target in terrain.circles:
            return Block(Kind.BLOCKED, f"enter the circle at {name(target)}", (), [target])
        if not self.candidates[step] >> way & 1:
            return Block(Kind.MARKED, f"go {POINT_NAMES[way]} from {name(cell)}, against the marks", [lacks(step, way)])
        if self.trail_at(target) == OFF:
            return Block(Kind.BLOCKED, f"enter {name(target)}, which is on no trail", [has(terrain.trail[target], OFF)])
        if (rival := self.entered_from.get(target, cell)) != cell:
            return Block(
                Kind.BLOCKED, f"enter {name(target)}, which is taken", self.cite_chain([rival, target]), [target]
            )
        if trail != OPEN and not self.trails(target) >> trail & 1:
            harm = f"enter {name(target)}, which is not this trail's"
            return Block(Kind.BLOCKED, harm, [lacks(terrain.trail[target], trail)])
        if self.way_from.get(target) == (way + 4) % 8:
            return Block(Kind.BLOCKED, f"bounce back from {name(target)}", self.cite_chain([target, cell]))
        for other, across in terrain.crossing(cell, way):
            is_other = OPEN != trail != self.trail_at(other) != OPEN
            if self.way_from.get(other) == across and (is_other or not terrain.may_cross_itself):
                premises = [has(terrain.step[other], across), *self.cite_trail(other) * terrain.may_cross_itself]
                return Block(Kind.CROSSING, f"cut across the step from {name(other)}", premises)
        sees = terrain.layout.sees[terrain.digit[cell]]
        for other, its_way in self.way_from.items():
            if its_way == way and sees >> terrain.digit[other] & 1:
                harm = f"go {POINT_NAMES[way]} like {name(other)}, and so repeat its digit"
                return Block(Kind.REPEAT, harm, [has(terrain.step[other], way)])
        return None
