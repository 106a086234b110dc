"""Innies and outies: houses have a known total, so the cages that nearly fill them leave a sum for the odd cells."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from deduce.engine.english import counted, plural
from deduce.mechanics.cages.combining import Combining
from deduce.mechanics.cages.mechanic import Cages
from deduce.mechanics.cages.sums import Sum
from deduce.reasoning.distinct.houses import BOX, COLUMN, REGION, ROW, House, Layout, houses_name

_MOST_ODD_CELLS = 7
_MOST_AREAS = 4
_MOST_ADDED_ALOUD = 5


def _zones(layout: Layout) -> Iterator[Sequence[House]]:
    """Bands of rows or columns, and clusters of boxes or regions."""
    for lines in (layout.of_kind(ROW), layout.of_kind(COLUMN)):
        yield from (lines[first:last] for first, last in combinations(range(len(lines) + 1), 2))
    digits, areas = layout.digits, [house for house in layout.houses if house.kind in (BOX, REGION)]
    area_of = {digits.cell(cell): index for index, area in enumerate(areas) for cell in area.cells}
    touching = {frozenset(map(area_of.get, pair)) for pair in digits.grid.borders()}
    clusters = {frozenset([index]) for index in range(len(areas))}
    for _ in range(_MOST_AREAS):
        yield from ([areas[index] for index in cluster] for cluster in sorted(map(sorted, clusters)))
        beside = ((cluster, new) for cluster in clusters for new in range(len(areas)) if new not in cluster)
        clusters = {c | {new} for c, new in beside if any(frozenset((old, new)) in touching for old in c)}


@lru_cache(maxsize=1)
def odd_sums(cages: Cages) -> list[tuple[int, Sum]]:
    """Each with the number of houses that it takes. A cage that straddles the edge may be counted or left out."""
    layout, found = cages.layout, dict[frozenset[tuple[int, bool]], tuple[int, Sum]]()
    for houses in sorted(_zones(layout), key=len):
        zone = {cell for house in houses for cell in house.cells}
        shares = [(cage, len(zone.intersection(cage.cells)) / len(cage.cells)) for cage in cages.sums]
        for least in (1.0, 0.01, 0.5):
            counted_cages = [cage for cage, share in shares if share >= least]
            caged = {cell for cage in counted_cages for cell in cage.cells}
            is_mostly_caged = all(2 * len(caged.intersection(h.cells)) >= len(h.cells) for h in houses)
            if is_mostly_caged and 0 < len(zone ^ caged) <= _MOST_ODD_CELLS:
                innies, outies = sorted(zone - caged), sorted(caged - zone)
                key = frozenset((cell, (cell in zone) == (min(zone ^ caged) in zone)) for cell in zone ^ caged)
                if key not in found and not any(set(cage.cells) == zone ^ caged for cage in cages.sums):
                    found[key] = len(houses), _told(layout, houses, counted_cages, innies, outies)
    return list(found.values())


def _told(layout: Layout, houses: Sequence[House], cages: list[Sum], innies: list[int], outies: list[int]) -> Sum:
    each, caged = sum(layout.digits.values), sum(cage.total for cage in cages)
    zone, it = each * len(houses), plural(len(houses), "it", "them")
    total = f"adds up to {each}" if len(houses) == 1 else f"add up to {len(houses)} x {each} = {zone}"
    addition = f"{' + '.join(str(cage.total) for cage in cages)} = " * (1 < len(cages) <= _MOST_ADDED_ALOUD)
    where = f"wholly inside {it}" if not outies else f"at least half inside {it}" if innies else f"that cover {it}"
    subject = counted(len(cages), "cage") if len(cages) > 1 else "cage"
    opening = f"{houses_name(houses)} {total}, and the {subject} {where} to {addition}{caged}"
    clues, names = tuple(cage.clues[0] for cage in cages), layout.names
    if innies and outies:
        formula = " + ".join(map(layout.name, innies)) + "".join(f" - {layout.name(cell)}" for cell in outies)
        odd = f"those miss {names(innies)} and stick out at {names(outies)}, so {formula} is {zone} - {caged}"
        return Sum((*innies, *outies), zone - caged, clues, "", (opening, f"{odd} = {zone - caged}"), tuple(outies))
    cells, (larger, smaller) = innies or outies, (zone, caged) if innies else (caged, zone)
    role = f"{plural(len(cells), 'cell')} {'left over' if innies else 'sticking out'}"
    result = f"so the {role}, {names(cells)}, {plural(len(cells), 'is', 'make')} {larger} - {smaller}"
    return Sum(tuple(cells), larger - smaller, clues, "", (opening, f"{result} = {larger - smaller}"))


class InniesAndOuties(Combining):
    """It adds up at most so many `houses`, and weighs at most so many free `cells`, of both kinds if `mixed`."""

    def __init__(self, cages: Cages, houses: int = 16, cells: int = 1, mixed: bool = False) -> None:
        super().__init__(cages)
        self.sizes = range(1, cells + 1)
        self._sums = [odd for size, odd in odd_sums(cages) if size <= houses and (mixed or not odd.subtracted)]
