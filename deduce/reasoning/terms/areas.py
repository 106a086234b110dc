"""Tests and values on the set of cells that pass a test. Sets of cells are those of `CellSets`."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from deduce.board.cellsets import CellSets, first
from deduce.board.polyominoes import shape_of
from deduce.reasoning.terms.term import Masks, Range, Term, Test, Value
from deduce.reasoning.terms.tests import NEVER


class Extent(NamedTuple):
    """The cells that are surely in a set, and all those that may be."""

    sure: int
    possible: int


class Area(Term):
    """The cells that pass their tests."""

    def __init__(self, sets: CellSets, tests: Mapping[int, Test]) -> None:
        self.sets = sets
        self.tests = {cell: test for cell, test in tests.items() if test is not NEVER}
        self._last: tuple[list[int], Extent] | None = None

    def parts(self) -> Iterable[Term]:
        return self.tests.values()

    def extent(self, masks: Masks) -> Extent:
        """Many terms share one area, so the last answer is kept."""
        key = [*map(masks.__getitem__, self.variables)]
        if self._last and self._last[0] == key:
            return self._last[1]
        sure = possible = 0
        for cell, test in self.tests.items():
            verdict = test.truth(masks)
            if verdict is not False:
                possible |= self.sets.bit[cell]
            if verdict:
                sure |= self.sets.bit[cell]
        self._last = key, Extent(sure, possible)
        return self._last[1]


class Flood(Term):
    """The cells of an `area` that are joined within it to one of the `seeds`."""

    def __init__(self, area: Area, seeds: Area) -> None:
        self.area = area
        self.seeds = seeds

    def parts(self) -> Iterable[Term]:
        return self.area, self.seeds

    def extent(self, masks: Masks) -> Extent:
        area, seeds, flood = self.area.extent(masks), self.seeds.extent(masks), self.area.sets.flood
        return Extent(flood(seeds.sure, area.sure), flood(seeds.possible, area.possible))


class Joined(Test):
    """The flood reaches the cell."""

    def __init__(self, flood: Flood, cell: int) -> None:
        self.flood = flood
        self.cell = cell

    def parts(self) -> Iterable[Term]:
        return (self.flood,)

    @cached_property
    def variables(self) -> tuple[int, ...]:
        return self.flood.variables

    def truth(self, masks: Masks) -> bool | None:
        extent, bit = self.flood.extent(masks), self.flood.area.sets.bit[self.cell]
        if extent.sure & bit:
            return True
        return None if extent.possible & bit else False


class FloodCount(Value):
    """How many cells of a flood are `counted`; all of them if that is None."""

    def __init__(self, flood: Flood, counted: Area | None) -> None:
        self.flood = flood
        self.counted = counted

    def parts(self) -> Iterable[Term]:
        return (self.flood, self.counted) if self.counted else (self.flood,)

    def range(self, masks: Masks) -> Range:
        extent = self.flood.extent(masks)
        counted = self.counted.extent(masks) if self.counted else extent
        return Range((extent.sure & counted.sure).bit_count(), (extent.possible & counted.possible).bit_count())


class Connected(Test):
    """The area is in one piece, or is empty."""

    def __init__(self, area: Area) -> None:
        self.area = area

    def parts(self) -> Iterable[Term]:
        return (self.area,)

    def truth(self, masks: Masks) -> bool | None:
        (sure, possible), sets = self.area.extent(masks), self.area.sets
        if sure & ~sets.flood(first(sure), possible):
            return False
        piece = sets.flood(first(sure), sure)
        is_whole = piece == sure and not possible & ~(piece | sets.beside(piece))
        return True if is_whole or possible.bit_count() <= 1 else None


class EveryPiece(Test):
    """Each piece of the area passes the test that `test_of` makes for its cells. Only a finished piece is judged.

    `reads` has every variable that such a test could.
    """

    def __init__(self, area: Area, test_of: Callable[[tuple[int, ...]], Test], reads: Iterable[int]) -> None:
        self.area = area
        self.test_of = test_of
        self.variables = tuple(dict.fromkeys([*area.variables, *reads]))

    def parts(self) -> Iterable[Term]:
        return (self.area,)

    def truth(self, masks: Masks) -> bool | None:
        (sure, possible), sets = self.area.extent(masks), self.area.sets
        whole = True if sure == possible else None
        for piece in sets.pieces(sure):
            if not sets.beside(piece) & possible:
                verdict = self.test_of(tuple(sets.cells(piece))).truth(masks)
                if verdict is False:
                    return False
                whole = whole and verdict
        return whole


class SameShape(Test):
    """Turning and mirroring don't change a shape."""

    def __init__(self, one: Area, other: Area) -> None:
        self.one = one
        self.other = other

    def parts(self) -> Iterable[Term]:
        return self.one, self.other

    def truth(self, masks: Masks) -> bool | None:
        one, other, sets = self.one.extent(masks), self.other.extent(masks), self.one.sets
        if one.sure.bit_count() > other.possible.bit_count() or other.sure.bit_count() > one.possible.bit_count():
            return False
        if one.sure != one.possible or other.sure != other.possible:
            return None
        shapes = (shape_of(map(sets.grid.locate, sets.cells(each.sure))) for each in (one, other))
        return not one.sure or len({*shapes}) == 1


class Matched(Test):
    """The cells of the two areas can be paired off, side by side."""

    def __init__(self, one: Area, other: Area) -> None:
        self.one = one
        self.other = other

    def parts(self) -> Iterable[Term]:
        return self.one, self.other

    def truth(self, masks: Masks) -> bool | None:
        one, other, sets = self.one.extent(masks), self.other.extent(masks), self.one.sets
        for own, partners in ((one, other), (other, one)):
            if any(not sets.beside(cell) & partners.possible for cell in sets.singly(own.sure)):
                return False
        if one.sure != one.possible or other.sure != other.possible:
            return None
        partner_of: dict[int, int] = {}

        def is_paired(cell: int, tried: set[int]) -> bool:
            for partner in sets.singly(sets.beside(cell) & other.sure):
                if partner not in tried:
                    tried.add(partner)
                    if partner not in partner_of or is_paired(partner_of[partner], tried):
                        partner_of[partner] = cell
                        return True
            return False

        are_as_many = one.sure.bit_count() == other.sure.bit_count()
        return are_as_many and all(is_paired(cell, set()) for cell in sets.singly(one.sure))
