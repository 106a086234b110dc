"""Steps that measure an arrow's region: how far it can get, and how many cells that takes on each side."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, lacks
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import TARGET, Clause, Phrase, Would
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.mechanics.regions.base import OnRegions
from deduce.mechanics.regions.extent import Shortfall, Trouble
from deduce.mechanics.regions.shortfalls import falling_short, out_of_reach, taking, unchanged, without
from deduce.reasoning.reach import concluded


class CannotBeFinished(OnRegions[ArrowRegion]):
    """The clash detector."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        if region.counts and region.extent.shortfall:
            yield Finding((), partial(self._argue, region))

    def _argue(self, region: ArrowRegion, state: State, _: Sequence[Fact]) -> Argument:
        return concluded(region.place(), falling_short(region, unchanged, tell_fence=True))


class ArrowStretch(OnRegions[ArrowRegion]):
    """An arrow can't be its highest or lowest pencil mark if its region can't get so many cells to that side."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        if region.position.placed[region.arrow] != OPEN:
            return
        for digit in dict.fromkeys((region.counts[0], region.counts[-1])):
            if region.extent.counting(digit, digit).shortfall:
                yield Finding([lacks(region.arrow, digit)], partial(self._argue, region, digit))

    def _argue(self, region: ArrowRegion, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = falling_short(region, lambda extent: extent.counting(digit, digit), tell_digit=False)
        result = Clause(region.arrow_place().playing(TARGET), "not be", digit)
        account = Account(region.place(), [Phrase(f"to count {digit},", Would(words))], result)
        return Argument(grounds + region.why_counts(), lambda _: account)


class TooManyToJoin(OnRegions[ArrowRegion]):
    """Getting to a cell takes too many cells, in all or on one side; or it leaves too little within reach."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        extent = region.extent
        for shortfall, cells in extent.beyond.items():
            yield Finding(region.barring(cells), partial(self._argue_far, region), Load(cases=len(shortfall.stops) + 1))
        for cell in self._sets.singly(extent.reach & ~region.held & region.suspect()):
            if extent.taking(cell).shortfall:
                yield Finding(region.barring(cell), partial(self._argue_with, region, cell), Load(cases=3))

    def _argue_far(self, region: ArrowRegion, state: State, wanted: Sequence[Fact]) -> Argument:
        words, grounds = out_of_reach(region, region.marked(wanted))

        def account(shown: Sequence[Fact]) -> Account:
            result = region.result(shown) if len(shown) == 1 else Clause(region.place(), "can't have", "those cells")
            return Account(region.place(), [Would(words)], result)

        return Argument(grounds, account)

    def _argue_with(self, region: ArrowRegion, cell: int, state: State, wanted: Sequence[Fact]) -> Argument:
        words, grounds = falling_short(region, taking(cell))
        reason = Phrase("with", self._sets.at(cell, TARGET), ",", Would(words))
        return Argument(grounds, lambda _: Account(region.place(), [reason], region.result(wanted)))


class CannotDoWithout(OnRegions[ArrowRegion]):
    """Cells that are needed for the same reason share a step."""

    def find_in(self, region: ArrowRegion) -> Iterator[Finding]:
        needed: dict[Shortfall, int] = {}
        for cell in self._sets.singly(region.extent.reach & ~region.held & region.unavoidable()):
            if shortfall := region.extent.without(cell).shortfall:
                reason = shortfall._replace(cells=0) if shortfall.trouble is Trouble.SHUT_IN else shortfall
                needed[reason] = needed.get(reason, 0) | cell
        for cells in needed.values():
            yield Finding(region.joining(cells), partial(self._argue, region))

    def _argue(self, region: ArrowRegion, state: State, wanted: Sequence[Fact]) -> Argument:
        cells = region.marked(wanted)
        words, grounds = falling_short(region, *map(without, self._sets.singly(cells)), tell_fence=True)
        lacking = {1: "otherwise", 2: "without either,"}.get(len(wanted), "without any one of them,")
        reason = Phrase(Clause(region.place(), "must take", self._sets.at(cells, TARGET)), ":", lacking, Would(words))
        return Argument(grounds, lambda _: Account(region.place(), [reason], region.taking(cells), link=None))
