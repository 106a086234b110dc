"""Hazards for a ring, where some cells must be connected."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from deduce.board.cellsets import first
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.runs.hazards import Hazard, Supposing
from deduce.mechanics.written.runs.rings import RingClue
from deduce.reasoning.terms.areas import Connected, Extent
from deduce.reasoning.terms.term import Masks
from deduce.reasoning.terms.tests import Is

# A dead end is looked for within so many cells of the clue. One who looks a move ahead reads the whole board.
_NEAR = 3


class _Parted(NamedTuple):
    shut_in: int
    left_outside: int


class DeadEnd(Hazard):
    """Cells that must be connected: some in or by the ring are shut in, and another close by is left outside."""

    def __init__(self, clue: RingClue, demand: Demand, connected: Connected) -> None:
        self._clue = clue
        self.demand = demand
        self._tests = connected.area.tests
        grid, centre = clue.grid, clue.demand.subject.cells[0]
        row, column = grid.locate(centre)
        steps = range(-_NEAR, _NEAR + 1)
        # The furthest come first, so that their marks are the first to be left out of a reason.
        offsets = sorted(product(steps, steps), key=lambda offset: -sum(map(abs, offset)))
        around = (grid.cell_at(row + down, column + right) for down, right in offsets)
        self._near = {cell: self._tests.get(cell) for cell in around if cell is not None}
        self._ring = [cell for cell in clue.cells if cell is not None]
        self._beside = {cell: grid.neighbours(cell) for cell in self._near}
        self.variables = [*dict.fromkeys(each for test in self._near.values() if test for each in test.variables)]

    def _truth(self, cell: int, masks: Masks) -> bool | None:
        test = self._near[cell]
        return test.truth(masks) if test else False

    def _flood(self, start: int, masks: Masks) -> tuple[set[int], bool]:
        """Cells that it could be joined to, and whether those are all: they are not if they lead out of sight."""
        pocket, waiting = {start}, [start]
        while waiting:
            for other in self._beside[waiting.pop()]:
                if other not in self._near:
                    return pocket, False
                if other not in pocket and self._truth(other, masks) is not False:
                    pocket.add(other)
                    waiting.append(other)
        return pocket, True

    def _parted(self, masks: Masks) -> _Parted | None:
        tried: set[int] = set()
        for start in self._ring:
            if start in tried or not self._truth(start, masks):
                continue
            pocket, is_shut = self._flood(start, masks)
            tried |= pocket
            for other in self._near if is_shut else ():
                if other not in pocket and self._truth(other, masks):
                    return _Parted(start, other)
        return None

    def is_met(self, masks: Masks) -> bool:
        return self._parted(masks) is not None

    def words(self, masks: Masks) -> Words:
        parted = self._parted(masks)
        assert parted
        return Clause(self._clue.grid.at([parted.shut_in], PATTERN), "be", "cut off from the rest")

    def bystanders_with(self, state: State, supposed: Mapping[int, int]) -> Sequence[int]:
        """It does not matter which cell is left outside."""
        parted = self._parted(Supposing(state.candidates, supposed))
        return self._tests[parted.left_outside].variables if parted and len(supposed) > 1 else ()


class Severed(Hazard):
    """Cells that must be connected are cut in two, anywhere on the board."""

    def __init__(self, clue: RingClue, demand: Demand, connected: Connected) -> None:
        self.demand = demand
        self._area = area = connected.area
        self._sets = area.sets
        self._cell_of = {test.variable: cell for cell, test in area.tests.items() if isinstance(test, Is)}
        self._ring = self._sets.set_of(cell for cell in clue.cells if cell is not None)
        self.variables = area.variables

    def _extent(self, masks: Masks) -> Extent:
        if not isinstance(masks, Supposing):
            return self._area.extent(masks)
        sure, possible = self._extent(masks.candidates)
        for variable in masks.supposed.keys() & self._cell_of.keys():
            cell = self._cell_of[variable]
            verdict = self._area.tests[cell].truth(masks)
            if verdict:
                sure |= self._sets.bit[cell]
            elif verdict is False:
                possible &= ~self._sets.bit[cell]
        return Extent(sure, possible)

    def is_met(self, masks: Masks) -> bool:
        sure, possible = self._extent(masks)
        return bool(sure & ~self._sets.flood(first(sure), possible))

    def words(self, masks: Masks) -> Words:
        sure, possible = self._extent(masks)
        side = min((side for side in self._sets.pieces(possible) if side & sure), key=int.bit_count)
        wall = self._sets.at(self._sets.beside(side), BLOCKER).called("cut off from the rest")
        return Clause(self._sets.at(first(side & sure), PATTERN), "be", wall)

    def forces(self, masks: Masks) -> dict[int, int]:
        """The only way out of a piece that has a cell in the ring."""
        (sure, possible), sets = self._extent(masks), self._sets
        found = {}
        for piece in sets.pieces(sets.flood(self._ring, sure)):
            way_out = sets.beside(piece) & possible
            if piece != sure and way_out.bit_count() == 1:
                test = self._area.tests[sets.cell(way_out)]
                assert isinstance(test, Is)
                found[test.variable] = test.mask
        return found

    def purpose(self) -> Words:
        return "as the only way out"
