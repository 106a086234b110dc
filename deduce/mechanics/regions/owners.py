"""Which region can get to a cell: the regions that are left for it, as cases."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.cellsets import first
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.regions.arrow_region import ArrowPosition, ArrowRegion
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.extent import Part
from deduce.mechanics.regions.shortfalls import Change, out_of_reach, unchanged
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, weigh
from deduce.reasoning.citing import marks_of
from deduce.reasoning.reach import coverage


def _named(regions: Sequence[ArrowRegion]) -> Words:
    if len(regions) == 1:
        return regions[0].place()
    return Phrase("regions", Series(region.place().called(region.letter) for region in regions), is_plural=True)


def _why_marked_out(regions: Iterable[ArrowRegion], cells: int) -> Grounds:
    return Grounds.of(region.why_out(cell) for region in regions for cell in region.sets.cells(cells & ~region.room))


def none_gets_to(cells: int, changes: dict[ArrowRegion, Change]) -> Outcome:
    """Why none of these regions can have the cells, once each is changed so. Each has one reason for all the cells."""
    grounds = _why_marked_out(changes, cells)
    too_far: list[ArrowRegion] = []
    reasons: list[Words] = []
    for region, change in changes.items():
        if not region.room & cells:
            continue
        extent = change(region.extent)
        words, why = out_of_reach(region, cells, change, "" if cells.bit_count() == 1 else "any of them")
        grounds += why
        shortfall = extent.why_beyond(cells)
        if shortfall and shortfall.part is Part.WHOLE and shortfall.stops == tuple(extent.stops[:1]):
            too_far.append(region)
        else:
            reasons.append(words)
    if too_far:
        reasons.insert(0, Clause(_named(too_far), "be", "too far away"))
    return Outcome(Phrase(Series(reasons), marks_of(grounds, BLOCKER)), grounds)


def left_for(position: ArrowPosition, cells: int) -> Place:
    """The cells, with the letters of the regions that are left for them."""
    left = listing((region.letter for region in position.regions if region.room & cells), "or")
    variables = tuple(position.arrows.membership[cell] for cell in position.sets.cells(cells))
    return replace(position.sets.at(cells, TARGET), variables=variables, aside=left)


def no_region(position: ArrowPosition, cells: int) -> Words:
    subject = left_for(position, cells)
    return Clause(replace(subject, aside=f"only {subject.aside} left" if subject.aside else ""), "have", "no region")


class _Owners(Cases[ArrowRegion]):
    """For cells that have the same regions left, and are out of reach of the same ones for the same reasons."""

    def __init__(self, position: ArrowPosition, cells: int, state: State) -> None:
        super().__init__(state, [region for region in position.regions if region.room & cells])
        self._position = position
        self._cells = cells

    def subject(self) -> Place:
        return left_for(self._position, self._cells)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return _why_marked_out(self._position.regions, self._meant(wanted))

    def _meant(self, wanted: Sequence[Fact]) -> int:
        return self._position.regions[0].marked(wanted) or first(self._cells)

    def marks(self, region: ArrowRegion) -> Marks:
        return {variable_of(fact): 1 << region.index for fact in region.joining(self._cells)}

    def doing(self, regions: Sequence[ArrowRegion]) -> Words:
        return Phrase("join", Series((region.place() for region in regions), "or"))

    def fault(self, region: ArrowRegion) -> Fault | None:
        return None if region.extent.reach & self._cells else partial(out_of_reach, region, self._cells)

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """One sentence serves all the regions that fail."""
        cells = self._meant(wanted)
        words, grounds = none_gets_to(cells, {region: unchanged for region in self.cases if self.fault(region)})
        subject = left_for(self._position, cells)
        if wanted:
            reason = Phrase(Clause(subject, "must", self.doing(self.sound)), ":", Would(words))
            account = Account(subject, [reason], self.sound[0].taking(cells), link=None)
        else:
            account = Account(subject, [Phrase(no_region(self._position, cells), ":", Would(words))])
        argument = Argument(grounds + self.grounds(wanted), lambda _: account)
        argument.cases = self.weighed
        return argument


class OnlyOneInReach(Technique):
    """Of the regions that are left for a cell, only one can get to it, or none."""

    is_incremental = True
    work = 30

    def __init__(self, regions: Regions) -> None:
        self._regions = regions

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        position = self._regions.position(state)
        assert isinstance(position, ArrowPosition)
        sets, regions = position.sets, position.regions
        reached = coverage(sets.everywhere, (region.extent.reach for region in regions))
        marked = coverage(sets.everywhere, (region.room for region in regions))
        alike: dict[Hashable, int] = {}
        for cell in sets.singly(reached.by_none | reached.by_one & ~marked.by_one):
            reasons = tuple((region, region.extent.why_beyond(cell)) for region in regions if region.room & cell)
            alike[reasons] = alike.get(reasons, 0) | cell
        for cells in alike.values():
            yield from weigh(state, partial(_Owners, position, cells))
