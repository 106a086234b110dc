"""The law of leftovers: so many regions hold the same digits as so many rows, so their unshared cells match."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from deduce.engine.english import listing, plural, sentences
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import bar, removals
from deduce.reasoning.distinct.houses import COLUMN, REGION, ROW, House, Layout, houses_name


class Leftover(NamedTuple):
    lines: Sequence[House]
    regions: Sequence[House]
    # The cells of the lines that the regions miss, and those of the regions that stick out.
    missed: tuple[int, ...]
    outside: tuple[int, ...]


def leftovers(layout: Layout, regions: Sequence[House], most: int) -> list[Leftover]:
    """For each band of lines, the regions that fill it best, if they miss at most so many cells."""
    found: dict[frozenset[tuple[int, ...]], Leftover] = {}
    for lines in (layout.of_kind(ROW), layout.of_kind(COLUMN)):
        bands = (lines[first:last] for first, last in combinations(range(len(lines) + 1), 2))
        for band in sorted((band for band in bands if len(band) <= len(regions)), key=len):
            cells = {cell for line in band for cell in line.cells}
            best = sorted(sorted(regions, key=lambda region: -len(cells.intersection(region.cells)))[: len(band)])
            filled = {cell for region in best for cell in region.cells}
            missed, outside = tuple(sorted(cells - filled)), tuple(sorted(filled - cells))
            if 0 < len(missed) <= most:
                found.setdefault(frozenset((missed, outside)), Leftover(band, best, missed, outside))
    return list(found.values())


def matched(
    layout: Layout, leftover: Leftover, state: State, given: Sequence[Fact] = (), anchors: Sequence[int] = ()
) -> Iterator[Finding]:
    """`given` is what shows the regions to be regions, and `anchors` are the cells that they are named for."""
    for source, target in ((leftover.missed, leftover.outside), (leftover.outside, leftover.missed)):
        possible, free = 0, [cell for cell in target if state.placed[cell] == OPEN]
        for cell in source:
            possible |= state.candidates[cell]
        argue = partial(_argue, layout, leftover, source, target, given, anchors)
        for digit in {state.placed[cell] for cell in source} - {OPEN, *(state.placed[cell] for cell in target)}:
            if len(homes := [cell for cell in free if state.candidates[cell] >> digit & 1]) == 1:
                yield Finding([has(homes[0], digit)], argue)
        if gone := [lacks(cell, digit) for cell in free for digit in bits(state.candidates[cell] & ~possible)]:
            yield Finding(gone, argue)


def _argue(
    layout: Layout,
    leftover: Leftover,
    source: Sequence[int],
    target: Sequence[int],
    given: Sequence[Fact],
    anchors: Sequence[int],
    state: State,
    wanted: Sequence[Fact],
) -> OldArgument:
    digit, is_placing = value_of(wanted[0]), is_placement(wanted[0])
    if is_placing:
        copy = next(cell for cell in source if state.placed[cell] == digit)
        premises = [has(copy, digit), *bar(state, (cell for cell in target if has(cell, digit) != wanted[0]), [digit])]
    else:
        premises = bar(state, source, sorted({value_of(fact) for fact in wanted}))
    lines, regions, missed, outside = leftover

    def words(shown: Sequence[Fact]) -> OldWords:
        fill = f"~{plural(len(regions), 'fills', 'fill')} {houses_name(lines)}"
        swap = f"but for taking {layout.names(outside)} in place of {layout.names(missed)}"
        match = "those two cells ~are equal" if len(missed) == 1 else "those two sets ~hold the same digits"
        if is_placing:
            only = ", the only place for it there" * (len(target) > 1)
            result = f"{layout.name(copy)} ~is {digit}, so {layout.digits.old_stating(shown[0])}{only}"
        else:
            digits = listing(sorted({value_of(fact) for fact in shown}), "or")
            result = f"{layout.names(source)} ~can't be {digits}, so {removals(layout, shown)}"
        return OldWords(sentences(f"{houses_name(regions)} {fill}, {swap}, so {match}", result))

    return OldArgument(words, [*given, *premises], focus=[*source, *target], nodes=anchors)


class LawOfLeftovers(Technique):
    def __init__(self, houses: Houses, cells: int = 4) -> None:
        self._layout = layout = houses.layout
        self._leftovers = leftovers(layout, [house for house in layout.houses if house.kind == REGION], cells)

    def units(self) -> Sequence[Sequence[int]]:
        return [(*leftover.missed, *leftover.outside) for leftover in self._leftovers]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return matched(self._layout, self._leftovers[unit], state)
