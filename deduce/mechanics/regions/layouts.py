"""A region's few layouts, as cases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial, reduce
from operator import and_
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, bits, lacks, union, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.faults import first_fault, weight_of
from deduce.mechanics.regions.region import Asked, Region
from deduce.reasoning.cases import Cases, Fault, Marks, implies, left_by, weigh
from deduce.reasoning.citing import marks_of

# Regions have the letters before these.
_LETTERS = "PQRSTUVWXYZ"
# With more cells to add than this, a reader can't tell that a list of only some of the layouts is complete.
_MOST_TO_ADD = 3

FaultIn = Callable[[int], Fault | None]


class _Question(NamedTuple):
    """Some of the layouts, with the words that describe them. If they all go wrong, the `facts` follow."""

    asked: Asked
    words: Words = ""
    facts: Sequence[Fact] = ()


_EVERY_LAYOUT = _Question(lambda layout: True)


class Ways(Cases[int]):
    """Sets of cells that a region might have, each drawn on a board of its own."""

    def __init__(self, state: State, region: Region, cases: Sequence[int], fault_in: FaultIn) -> None:
        super().__init__(state, cases)
        self.region = region
        self._fault_in = fault_in

    def subject(self) -> Place:
        return self.region.place()

    def owner(self, cells: int) -> Region:
        return self.region

    def fault(self, cells: int) -> Fault | None:
        return self._fault_in(cells)

    def weight(self, cells: int) -> int:
        return weight_of(self.fault(cells))

    def marks(self, layout: int) -> Marks:
        return left_by(self.agreed([layout]))

    def agreed(self, layouts: Sequence[int]) -> list[Fact]:
        """A cell that the region can't have is marked as just that, even if only one other is then left for it."""
        region = self.owner(layouts[0])
        facts = region.joining(reduce(and_, layouts)) + region.barring(region.room & ~union(layouts))
        counts = {region.count(layout) for layout in layouts}
        if None not in counts:
            arrow = region.position.digits[region.anchor]
            facts += [lacks(arrow, digit) for digit in bits(region.position.candidates[arrow]) if digit not in counts]
        return facts

    def drawn(self, cells: int) -> Place:
        """By the cell that it adds if that finishes it, or else by a letter."""
        region = self.owner(cells)
        added = region.sets.at(cells & ~region.held, CASE)
        letter = _LETTERS[self.cases.index(cells)] if region.wanting > 1 else ""
        return Place(letter or added.name, CASE, added.cells, supposed=tuple(region.supposing(cells)), letter=letter)

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """The opening names every case. So if they all stand, or all fail, less need be said of each."""
        argument = super().argument(wanted)
        told = argument.account
        agreeing = [case for case in self.cases if wanted and implies(self.marks(case), wanted)]
        if wanted and len(agreeing) == len(self.cases):
            argument.account = lambda shown: replace(told(shown), reasons=self.opening())
        elif self.cases and not self.sound and not agreeing:
            argument.account = lambda shown: replace(told(shown), reasons=[*self.opening(), *self._failures()])
        return argument

    def _failures(self) -> list[Words]:
        failing: dict[Words, list[int]] = {}
        for case in self.cases:
            if fault := self.fault(case):
                failing.setdefault(fault().words, []).append(case)
        return [
            Phrase("with", Series(map(self.drawn, cases), "or"), ",", Would(words)) for words, cases in failing.items()
        ]

    def result(self, shown: Sequence[Fact]) -> Words:
        region = self.region
        digits = [fact for fact in shown if variable_of(fact) == region.position.digits[region.anchor]]
        cells = [fact for fact in shown if fact not in digits]
        taken = [fact for fact in cells if fact in region.joining(region.marked(cells))]
        if region.marked(taken).bit_count() == region.wanting:
            # It is finished, so what it can't have goes without saying.
            cells = taken
        clauses = []
        if cells:
            clauses.append(region.result(cells))
        if digits:
            arrow = region.sets.grid.at([region.anchor], TARGET)
            clauses.append(Clause(arrow, "can't be", Series(map(value_of, digits), "or")))
        return Series(clauses)


class _Layouts(Ways):
    def __init__(self, region: Region, fault_in: FaultIn, question: _Question, state: State) -> None:
        super().__init__(state, region, list(filter(question.asked, region.counted_layouts or ())), fault_in)
        self._question = question

    def deductions(self) -> Iterator[Sequence[Fact]]:
        if not self.sound:
            yield self._question.facts
        elif self._question is _EVERY_LAYOUT and (facts := self.agreed(self.sound)):
            yield facts

    @cached_property
    def _why_no_other(self) -> Grounds:
        return self.region.why_counted(self._question.asked)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        region = self.region
        grounds = self._why_no_other + region.why_held(region.held)
        if any(variable_of(fact) == region.position.digits[region.anchor] for fact in wanted):
            grounds += region.why_counts()
        return grounds

    def doing(self, layouts: Sequence[int]) -> Words:
        return Phrase("lie as" if self.region.wanting > 1 else "take", Series(map(self.drawn, layouts), "or"))

    def opening(self) -> list[Words]:
        region, marks = self.region, self._why_no_other
        subject, ways = region.called(marks), Series(map(self.drawn, self.cases), "or")
        if region.wanting == 1:
            adding = Clause(subject, "need", marks_of(marks, BLOCKER, "one more cell"), ":", ways)
        else:
            last = marks_of(marks, BLOCKER, f"its last {count(region.wanting)} cells")
            adding = Clause(subject, "must add", last, "as", ways)
        return [adding if self._question is _EVERY_LAYOUT else Phrase(self._question.words, Would(adding))]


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
            if region.wanting <= 0 or not (layouts := region.counted_layouts):
                continue
            if region.wanting > _MOST_TO_ADD and len(region.layouts or ()) > MOST_CASES:
                continue
            fault_in = cache(partial(first_fault, self._tests, region))
            if len(layouts) <= MOST_CASES:
                yield from weigh(state, partial(_Layouts, region, fault_in, _EVERY_LAYOUT))
                continue
            for question in _splits(region) if self._splits else ():
                asked = list(filter(question.asked, layouts))
                # One sound layout is enough to end a split, so the others are not tested.
                if question.facts and 0 < len(asked) <= MOST_CASES and all(map(fault_in, asked)):
                    yield from weigh(state, partial(_Layouts, region, fault_in, question))


def _splits(region: Region) -> Iterator[_Question]:
    for cell in region.sets.singly(region.reach & ~region.held):
        place = region.sets.at(cell, TARGET)
        yield _Question(partial(_overlaps, cell, cell), Phrase("to have", place, ","), region.barring(cell))
        yield _Question(partial(_overlaps, cell, 0), Phrase("without", place, ","), region.joining(cell))
    arrow = region.position.digits[region.anchor]
    if region.count(region.held) is not None and region.position.placed[arrow] == OPEN:
        for digit in bits(region.position.candidates[arrow]):
            yield _Question(partial(_counts, region, digit), f"to count {digit},", [lacks(arrow, digit)])


def _overlaps(cells: int, overlap: int, layout: int) -> bool:
    return layout & cells == overlap


def _counts(region: Region, digit: int, layout: int) -> bool:
    return region.count(layout) == digit
