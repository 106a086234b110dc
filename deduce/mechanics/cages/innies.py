"""Innies and outies: houses have a known total, so the cages that nearly fill them leave a sum for the odd cells.

An innie is a cell of the houses that those cages miss. An outie is a cell of the cages that sticks out of the houses.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import listing, plural
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.cages.combining import Combining
from deduce.mechanics.cages.sums import Rest, Sum, Summed
from deduce.reasoning.distinct.houses import BOX, COLUMN, REGION, ROW, House, Layout, houses_name

_MOST_ODD_CELLS = 7
_MOST_AREAS = 4


class _Counting(NamedTuple):
    """Which cages are counted, where some straddle the edge of the houses."""

    least_share_inside: float
    words: str


_COUNTINGS = (
    _Counting(1.0, "wholly inside"),
    _Counting(0.01, "with a cell in"),
    _Counting(0.5, "at least half inside"),
)


class OddCells(Sum):
    def __init__(self, layout: Layout, houses: Sequence[House], cages: Sequence[Sum], counting: _Counting) -> None:
        self.houses = houses
        self._cages = cages
        self._noun = cages[0].noun if cages else "cage"
        self._counting = counting
        self.facts = len(cages)
        housed = {cell for house in houses for cell in house.cells}
        self._caged = {cell for cage in cages for cell in cage.cells}
        self._innies = sorted(housed - self._caged)
        self._outies = sorted(self._caged - housed)
        self._in_houses = sum(layout.digits.values) * len(houses)
        self._in_cages = sum(cage.total for cage in cages)
        if self._innies:
            self.subtracted = self._outies
        left_over = self._in_houses - self._in_cages
        total = left_over if self._innies else -left_over
        grounds = Grounds(rules=(rule for house in houses for rule in house.rules))
        grounds += Grounds.of(cage.grounds for cage in cages)
        super().__init__(layout, [*self._innies, *self._outies], total, grounds)

    def subject(self) -> Place:
        cells = plural(len(self.cells), "cell")
        if self.subtracted:
            name = "the innies and outies of"
        else:
            name = f"the {cells} left over in" if self._innies else f"the {cells} sticking out of"
        place = self.layout.digits.where(self.cells, PATTERN)
        return place.called(f"{name} {houses_name(self.houses)}", place.is_plural)

    def demand(self, rest: Rest) -> Sequence[Words]:
        digits = self.layout.digits
        free = digits.where(rest.cells, PATTERN)
        if self.subtracted:
            odd = digits.where(self.cells, PATTERN).called(
                "the cells left over, less those sticking out,", is_plural=True
            )
        else:
            name = f"the {plural(len(self.cells), 'cell')} {'left over' if self._innies else 'sticking out'}"
            odd = digits.where(self.cells, PATTERN).called(name, is_plural=len(self.cells) > 1)
        verb = "make" if odd.is_plural else "is"
        larger, smaller = (self._in_houses, self._in_cages) if self._innies else (self._in_cages, self._in_houses)
        difference = f"{larger} - {smaller} = {self.total}"
        if not self.subtracted and not rest.written:
            return [self._two_totals(), Phrase("so", odd, ",", free, ",", verb, difference)]
        written = rest.written_as(
            listing(f"{digit} in {self.layout.name(cell)}" for cell, digit in rest.written.items())
        )
        if self.subtracted:
            lead = Phrase("with", written, ",") if rest.written else "that is,"
            left = Phrase(lead, Clause(rest.formula(), "be", rest.total))
        else:
            left = Phrase("with", written, ",", Clause("that", "leave", rest.total, "for", free))
        return [self._two_totals(), Phrase("so", odd, verb, difference), left]

    def _two_totals(self) -> Words:
        houses, cages = len(self.houses), len(self._cages)
        of_houses = f"makes {self._in_houses}"
        if houses > 1:
            of_houses = f"make {houses} x {self._in_houses // houses} = {self._in_houses}"
        of_cages = str(self._in_cages)
        if cages > 1:
            of_cages = f"{'+'.join(str(cage.total) for cage in self._cages)} = {of_cages}"
        which = self._counting.words if self._innies else "covering"
        name = f"the {plural(cages, self._noun)} {which} {plural(houses, 'it', 'them')}"
        caged = self.layout.digits.where(self._caged, CLUE).called(name)
        return Phrase(
            self.layout.places(self.houses), of_houses, ", and", caged, plural(cages, "makes", "make"), of_cages
        )


def _zones(layout: Layout) -> Iterator[Sequence[House]]:
    """Bands of rows or columns, and clusters of boxes or regions."""
    for lines in (layout.of_kind(ROW), layout.of_kind(COLUMN)):
        for first, last in combinations(range(len(lines) + 1), 2):
            yield lines[first:last]
    digits = layout.digits
    areas = [house for house in layout.houses if house.kind in (BOX, REGION)]
    area_of = {digits.cell(cell): index for index, area in enumerate(areas) for cell in area.cells}
    beside: list[set[int]] = [set() for _ in areas]
    for cell, area in area_of.items():
        beside[area].update(area_of[other] for other in digits.grid.neighbours(cell) if other in area_of)
    clusters = {frozenset([index]) for index in range(len(areas))}
    for _ in range(_MOST_AREAS):
        for indexes in sorted(map(sorted, clusters)):
            yield [areas[index] for index in indexes]
        clusters = {cluster | {new} for cluster in clusters for old in cluster for new in beside[old] - cluster}


@lru_cache(maxsize=1)
def odd_sums(cages: Summed) -> list[OddCells]:
    """Each sum once, from the fewest houses that give it."""
    found: dict[frozenset[frozenset[int]], OddCells] = {}
    outlines = [set(cage.cells) for cage in cages.sums]
    for houses in sorted(_zones(cages.layout), key=len):
        if not all(map(cages.layout.is_full, houses)):
            continue
        housed = frozenset(cell for house in houses for cell in house.cells)
        shares = {cage: len(housed.intersection(cage.cells)) / len(cage.cells) for cage in cages.sums}
        for counting in _COUNTINGS:
            chosen = [cage for cage, share in shares.items() if share >= counting.least_share_inside]
            caged = frozenset(cell for cage in chosen for cell in cage.cells)
            odd = housed ^ caged
            if not 0 < len(odd) <= _MOST_ODD_CELLS or odd in outlines:
                continue
            # One zone's innies are another's outies.
            sides = frozenset([housed - caged, caged - housed])
            is_mostly_caged = all(2 * len(caged.intersection(house.cells)) >= len(house.cells) for house in houses)
            if is_mostly_caged and sides not in found:
                found[sides] = OddCells(cages.layout, houses, chosen, counting)
    return list(found.values())


class InniesAndOuties(Combining):
    """It adds up at most so many `houses`, and weighs at most so many free `cells`, of both kinds if `mixed`."""

    def __init__(self, cages: Summed, houses: int = 16, cells: int = 1, mixed: bool = False) -> None:
        super().__init__(cages)
        self.sizes = range(1, cells + 1)
        self._sums = [odd for odd in odd_sums(cages) if len(odd.houses) <= houses and (mixed or not odd.subtracted)]
