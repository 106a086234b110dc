"""A region's few layouts, as cases."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial, reduce
from operator import and_
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted, plural
from deduce.engine.facts import Fact, bits, is_placement, lacks, union, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.region import Asked, Region
from deduce.reasoning.cases import Cases, Fault, Marks
from deduce.reasoning.reach import marks_of

# Regions have the letters before these.
_LETTERS = "PQRSTUVWXYZ"
_FEW = 3


class _Question(NamedTuple):
    """Some of the layouts, with the words that describe them. If they all go wrong, the `facts` follow."""

    asked: Asked
    words: Words = ""
    facts: Sequence[Fact] = ()


_EVERY_LAYOUT = _Question(lambda layout: True)


class _Layouts(Cases[int]):
    def __init__(
        self, state: State, region: Region, fault_in: Callable[[int], Fault | None], question: _Question
    ) -> None:
        super().__init__(state, list(filter(question.asked, region.counted_layouts or ())))
        self._region = region
        self._fault_in = fault_in
        self._question = question
        self._arrow = region.position.digits[region.anchor]

    def subject(self) -> Place:
        return self._region.place()

    def fault(self, layout: int) -> Fault | None:
        return self._fault_in(layout)

    def marks(self, layout: int) -> Marks:
        marks: dict[int, int] = {}
        for fact in self._agreed([layout]):
            bit, variable = 1 << value_of(fact), variable_of(fact)
            marks[variable] = marks.get(variable, -1) & (bit if is_placement(fact) else ~bit)
        return marks

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """A cell that this region can't have is marked as just that, even if only one other is then left for it."""
        if not self.sound:
            yield self._question.facts
        elif self._question is _EVERY_LAYOUT and (facts := self._agreed(self.sound)):
            yield facts

    def _agreed(self, layouts: Sequence[int]) -> list[Fact]:
        region = self._region
        facts = region.joining(reduce(and_, layouts)) + region.barring(region.room & ~union(layouts))
        counts = {region.count(layout) for layout in layouts}
        if None not in counts:
            digits = bits(region.position.candidates[self._arrow])
            facts += [lacks(self._arrow, digit) for digit in digits if digit not in counts]
        return facts

    @cached_property
    def _why_no_other(self) -> Grounds:
        return self._region.why_counted(self._question.asked)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        grounds = self._why_no_other + self._region.why_held(self._region.held)
        if any(variable_of(fact) == self._arrow for fact in wanted):
            grounds += self._region.why_counts()
        return grounds

    def _drawn(self, layout: int) -> Place:
        """By the cell that it adds if there is only one, or else by a letter; with any digits that rule it out."""
        region = self._region
        added = region.sets.at(layout & ~region.held, CASE)
        letter = _LETTERS[self.cases.index(layout)] if region.wanting > 1 else ""
        fault = self.fault(layout)
        cited = map(variable_of, fault().grounds.premises if fault else ())
        digits = tuple(sorted({variable for variable in cited if variable in region.position.digits}))
        supposed = tuple(region.supposing(layout))
        return Place(letter or added.name, CASE, added.cells, digits, supposed=supposed, letter=letter)

    def doing(self, layouts: Sequence[int]) -> Words:
        return Phrase("lie as" if self._region.wanting > 1 else "take", Series(map(self._drawn, layouts), "or"))

    def opening(self) -> list[Words]:
        region, marks = self._region, self._why_no_other
        subject = Phrase(region.place(), region.counting() if marks.clues else None)
        needs = Clause(subject, "need", count(region.wanting), "more", plural(region.wanting, "cell"))
        ways = marks_of(marks, BLOCKER, f"{counted(len(self.cases), 'way')} to lie")
        # With more than a few, the later sentences may not name them all, and each needs its picture.
        listed = Phrase(":", Series(map(self._drawn, self.cases))) if len(self.cases) > _FEW else None
        return [Series([needs, Clause(subject, "have", ways, self._question.words, listed)])]

    def result(self, shown: Sequence[Fact]) -> Words:
        digits = [fact for fact in shown if variable_of(fact) == self._arrow]
        cells = [fact for fact in shown if fact not in digits]
        clauses = []
        if cells:
            clauses.append(self._region.result(cells))
        if digits:
            arrow = self._region.sets.grid.at([self._region.anchor], TARGET)
            clauses.append(Clause(arrow, "can't count", Series(map(value_of, digits), "or")))
        return Series(clauses)


class LayoutCases(Technique):
    """It uses the layout `tests` of these names. It may `split` a long list by one cell or digit."""

    work = 1000

    def __init__(self, tests: Sequence[str], regions: Regions, split: bool = False) -> None:
        self._regions = regions
        self._tests = [regions.layout_tests[name] for name in tests if name in regions.layout_tests]
        self._splits = split

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for region in self._regions.regions(state):
            if region.wanting <= 0 or not region.counted_layouts:
                continue
            fault_in = cache(partial(self._fault, region))
            for question in self._questions(region, len(region.counted_layouts)):
                cases = _Layouts(state, region, fault_in, question)
                # One sound layout is enough to end a split, so the others are not tested.
                if 0 < len(cases.cases) <= MOST_CASES and (
                    question is _EVERY_LAYOUT or all(map(fault_in, cases.cases))
                ):
                    for facts in cases.deductions():
                        yield Finding(facts, partial(self._argue, cases))

    def _argue(self, cases: _Layouts, state: State, wanted: Sequence[Fact]) -> Argument:
        return cases.argument(wanted)

    def _fault(self, region: Region, layout: int) -> Fault | None:
        return next(filter(None, (test(region, layout) for test in self._tests)), None)

    def _questions(self, region: Region, layouts: int) -> Iterator[_Question]:
        if layouts <= MOST_CASES:
            yield _EVERY_LAYOUT
        elif self._splits:
            yield from (question for question in _splits(region) if question.facts)


def _splits(region: Region) -> Iterator[_Question]:
    for cell in region.sets.singly(region.reach & ~region.held):
        place = region.sets.at(cell, TARGET)
        yield _Question(partial(_overlaps, cell, cell), Phrase("with", place, "in it"), region.barring(cell))
        yield _Question(partial(_overlaps, cell, 0), Phrase("without", place), region.joining(cell))
    arrow = region.position.digits[region.anchor]
    if region.count(region.held) is not None and region.position.placed[arrow] == OPEN:
        for digit in bits(region.position.candidates[arrow]):
            yield _Question(partial(_counts, region, digit), f"and count {digit}", [lacks(arrow, digit)])


def _overlaps(cells: int, overlap: int, layout: int) -> bool:
    return layout & cells == overlap


def _counts(region: Region, digit: int, layout: int) -> bool:
    return region.count(layout) == digit
