"""The law of leftovers: so many regions hold the same digits as so many rows, so their unshared cells match.

Only lines and regions that hold every digit take part.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.reasoning.distinct.houses import COLUMN, REGION, ROW, House, Housed, Layout
from deduce.reasoning.distinct.reasons import Barred, barring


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
            by_share = sorted(regions, key=lambda region: -len(cells.intersection(region.cells)))
            best = sorted(by_share[: len(band)])
            filled = {cell for region in best for cell in region.cells}
            missed, outside = tuple(sorted(cells - filled)), tuple(sorted(filled - cells))
            if 0 < len(missed) <= most:
                found.setdefault(frozenset((missed, outside)), Leftover(band, best, missed, outside))
    return list(found.values())


def matched(layout: Layout, leftover: Leftover, state: State, given: Grounds | None = None) -> Iterator[Finding]:
    """For regions that are not houses of the layout, `given` is what shows that each holds every digit."""
    for source, target in ((leftover.missed, leftover.outside), (leftover.outside, leftover.missed)):
        possible = 0
        for cell in source:
            possible |= state.candidates[cell]
        free = [cell for cell in target if state.placed[cell] == OPEN]
        match = _Match(layout, leftover, given, source, target)
        for digit in {state.placed[cell] for cell in source} - {OPEN, *(state.placed[cell] for cell in target)}:
            if len(homes := [cell for cell in free if state.candidates[cell] >> digit & 1]) == 1:
                yield Finding([has(homes[0], digit)], partial(_argue_placing, match))
        if gone := [lacks(cell, digit) for cell in free for digit in bits(state.candidates[cell] & ~possible)]:
            yield Finding(gone, partial(_argue_removing, match))


class _Match(NamedTuple):
    """A leftover read one way: the `target` cells have the digits of the `source` cells."""

    layout: Layout
    leftover: Leftover
    given: Grounds | None
    source: Sequence[int]
    target: Sequence[int]

    def grounds(self) -> Grounds:
        regions = self.given or Grounds(rules=[region.rule for region in self.leftover.regions])
        return Grounds(rules=[line.rule for line in self.leftover.lines]) + regions

    def account(self, reasons: Sequence[Words], shown: Sequence[Fact]) -> Account:
        layout, leftover = self.layout, self.leftover
        lines = layout.places(leftover.lines)
        outside, missed = layout.digits.at(leftover.outside, PATTERN), layout.digits.at(leftover.missed, PATTERN)
        fill = Clause(
            layout.places(leftover.regions), "fill", lines, ", but for taking", outside, "in place of", missed
        )
        if len(leftover.missed) == 1:
            alike = Clause(Phrase("those two cells", is_plural=True), "be", "equal")
        else:
            alike = Clause(Phrase("those two sets", is_plural=True), "hold", "the same digits")
        return Account(lines, [Phrase(fill, ", so", alike), *reasons], layout.digits.stating(shown))


def _argue_placing(match: _Match, state: State, wanted: Sequence[Fact]) -> Argument:
    layout, home, digit = match.layout, variable_of(wanted[0]), value_of(wanted[0])
    copy = next(cell for cell in match.source if state.placed[cell] == digit)
    barred = Barred(layout, state, [cell for cell in match.target if cell != home], digit)

    def account(shown: Sequence[Fact]) -> Account:
        reasons: list[Words] = [Clause(layout.digits.at([copy], PATTERN), "be", digit)]
        if len(match.target) > 1:
            reasons.append(barred.leaving("the other set one place for it"))
        return match.account(reasons, shown)

    return Argument(match.grounds() + Grounds([has(copy, digit)]) + barred.grounds, account)


def _argue_removing(match: _Match, state: State, wanted: Sequence[Fact]) -> Argument:
    layout = match.layout

    def account(shown: Sequence[Fact]) -> Account:
        digits = listing(sorted({value_of(fact) for fact in shown}), "or")
        return match.account([Clause(layout.digits.at(match.source, BLOCKER), "can't be", digits)], shown)

    barred = barring(layout, state, match.source, sorted({value_of(fact) for fact in wanted}))
    return Argument(match.grounds() + barred, account)


class LawOfLeftovers(Technique):
    def __init__(self, houses: Housed, cells: int = 4) -> None:
        self._layout = layout = houses.layout
        self._leftovers = leftovers(layout, [house for house in layout.houses if house.kind == REGION], cells)

    def units(self) -> Sequence[Sequence[int]]:
        return [(*leftover.missed, *leftover.outside) for leftover in self._leftovers]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return matched(self._layout, self._leftovers[unit], state)
