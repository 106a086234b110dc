"""Ways in which a layout goes wrong at a glance. Their words are told with "would"."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.facts import bits, has, lacks
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place
from deduce.mechanics.regions.region import Misfit, Region
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.distinct.houses import Layout

# What goes wrong if a region has this layout, if anything.
LayoutTest = Callable[[Region, int], Fault | None]


@dataclass(frozen=True)
class WeightyFault:
    """One that takes several checks to see."""

    outcome: Fault
    weight: int

    def __call__(self) -> Outcome:
        return self.outcome()


def weight_of(fault: Fault | None) -> int:
    return fault.weight if isinstance(fault, WeightyFault) else 1


def first_fault(tests: Iterable[LayoutTest], region: Region, cells: int) -> Fault | None:
    return next(filter(None, (test(region, cells) for test in tests)), None)


def twin_fault(houses: Layout, region: Region, cells: int) -> Fault | None:
    """A digit that is written twice."""
    position = region.position
    seen: dict[int, int] = {}
    for cell in region.sets.cells(cells & position.filled):
        variable = position.digits[cell]
        digit = position.placed[variable]
        if digit in seen:
            return partial(_twins, houses, region, digit, [seen[digit], variable])
        seen[digit] = variable
    return None


def digit_fault(houses: Layout, region: Region, layout: int) -> Fault | None:
    """A digit twice, or a digit with no place. An arrow's digit is what the layout makes it."""
    position = region.position
    marks = {position.digits[cell]: position.candidates[position.digits[cell]] for cell in region.sets.cells(layout)}
    if (count := region.count(layout)) is not None:
        arrow = position.digits[region.anchor]
        for cell in marks:
            if houses.sees[arrow] >> cell & 1:
                marks[cell] &= ~(1 << count)
        marks[arrow] = 1 << count
    possible = 0
    # The cells that have a single digit, by its mask.
    settled: dict[int, int] = {}
    for cell, mask in marks.items():
        possible |= mask
        if mask.bit_count() == 1 and settled.setdefault(mask, cell) != cell:
            twins = partial(_twins, houses, region, mask.bit_length() - 1, [settled[mask], cell])
            return partial(_after_counting, region, count, twins)
    if missing := houses.digits.domain & ~possible:
        return partial(_after_counting, region, count, partial(_no_place, region, [*marks], bits(missing)[0]))
    return None


def _after_counting(region: Region, count: int | None, fault: Fault) -> Outcome:
    """Says what the arrow would be, if the fault depends on that."""
    words, grounds = fault()
    if grounds.clues and count is not None:
        words = Phrase(Clause("its arrow", "be", count), ", and", words)
    return Outcome(words, grounds)


def _twins(houses: Layout, region: Region, digit: int, pair: list[int]) -> Outcome:
    """Written digits are on show anyway, so cases that repeat the same one can share a sentence."""
    position, grounds = region.position, region.why_each_digit()
    for cell in pair:
        if position.placed[cell] == digit:
            grounds += Grounds([has(cell, digit)])
            continue
        grounds += Grounds(lacks(cell, gone) for gone in bits(houses.digits.domain & ~position.candidates[cell]))
        if position.candidates[cell] != 1 << digit:
            grounds += region.why_counts() + houses.sight_lines([cell], [position.digits[region.anchor]])
    pencilled = tuple(cell for cell in pair if position.placed[cell] != digit)
    return Outcome(Clause("that", "give", "the region", Place(f"two {digit}s", BLOCKER, variables=pencilled)), grounds)


def _no_place(region: Region, cells: list[int], digit: int) -> Outcome:
    barred = [cell for cell in cells if not region.position.candidates[cell] >> digit & 1]
    grounds = Grounds(lacks(cell, digit) for cell in barred) + region.why_each_digit()
    if len(barred) < len(cells):
        grounds += region.why_counts()
    no_place = Place(f"no place for its {digit}", BLOCKER, variables=tuple(cells))
    return Outcome(Clause("that", "leave", "the region", no_place), grounds)


def pocket_fault(region: Region, layout: int) -> Fault | None:
    """Whole regions must fill each area that the cells and the finished regions close off."""
    position, sets = region.position, region.sets
    finished = [other for other in position.regions if not other.wanting]
    taken = layout | sum(other.held for other in finished)
    for area in sorted(sets.pieces(sets.everywhere & ~taken), key=int.bit_count):
        if misfit := position.misfit(area, region.size - layout.bit_count()):
            around = [other for other in finished if other.held & sets.beside(area)]
            return partial(_pocket, region, around, area, misfit)
    return None


def _pocket(region: Region, around: list[Region], area: int, misfit: Misfit) -> Outcome:
    grounds = Grounds.of(other.why_held(other.held) + other.why_sized() for other in around) + region.why_sized()
    name = region.sets.at(first(area), PATTERN).name
    if area.bit_count() > 1:
        name = f"{counted(area.bit_count(), 'cell')} round {name}"
    words = Clause("that", "close off", region.sets.at(area, PATTERN).called(name), ",", misfit.words)
    return Outcome(words, grounds + Grounds(rules=misfit.rules))
