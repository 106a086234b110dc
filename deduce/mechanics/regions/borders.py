"""The first steps with unnamed regions: the borders within one, and those between two that can't merge."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, count, counted
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.regions.base import OnRegions, Regions
from deduce.mechanics.regions.walled_region import Apart, WalledRegion
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of
from deduce.reasoning.distinct.reasons import Barred
from deduce.reasoning.reach import concluded


class WallInside(OnRegions[WalledRegion]):
    """The clash detector."""

    def find_in(self, region: WalledRegion) -> Iterator[Finding]:
        for edge in region.position.borders(LINE, region.held, region.held)[:1]:
            yield Finding((), partial(self._argue, region, edge))

    def _argue(self, region: WalledRegion, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        words = Clause(region.position.walls.line(edge, BLOCKER), "have", region.place(), "on both sides")
        grounds = Grounds([has(edge, LINE)]) + region.footing() + region.why_connected()
        return concluded(region.place(), Outcome(words, grounds))


class SameRegion(OnRegions[WalledRegion]):
    def find_in(self, region: WalledRegion) -> Iterator[Finding]:
        if edges := region.position.borders(OPEN, region.held, region.held):
            yield Finding([has(edge, EMPTY) for edge in edges], partial(self._argue, region))

    def _argue(self, region: WalledRegion, state: State, _: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = region.place()
            gist = Clause(subject, "have", "no wall inside")
            reason = Phrase("no wall runs inside", subject)
            return Account(subject, [reason], region.position.walls.stating(shown), gist=gist)

        return Argument(region.footing() + region.why_connected(), account)


class NoHomeTogether(OnRegions[WalledRegion]):
    """As one, two parts would have fewer cells to add and more to keep clear of, and could not reach some digit."""

    is_incremental = False
    work = 300

    def find_in(self, region: WalledRegion) -> Iterator[Finding]:
        position = region.position
        beside = self._sets.cells(region.step(region.held) & region.room)
        for other in dict.fromkeys(position.region_at[cell] for cell in beside):
            if other.anchor > region.anchor:
                both = position.merged(region.held, other.held)
                if missing := [digit for digit in self._digits.values if not position.places[digit] & both.reach]:
                    argue = partial(self._argue, region, other, both, missing[0])
                    yield Finding(region.barring(other.held), argue, Load(facts=both.reach.bit_count()))

    def _argue(
        self, region: WalledRegion, other: WalledRegion, both: WalledRegion, digit: int, state: State, _: Sequence[Fact]
    ) -> Argument:
        position, fence = region.position, both.why_reach()
        barred = Barred(self._houses, state, [position.digits[cell] for cell in self._sets.cells(both.reach)], digit)
        pair = Phrase(Series([_named(region), _named(other)]), is_plural=True)
        beyond = self._sets.at(both.reach & ~both.held, PATTERN)
        more = Phrase(f"with {count(both.wanting)} to add,", Clause("they", "can reach", "only", beyond))
        size = Clause(pair, "make", counted(both.held.bit_count(), "cell"), "together", marks_of(fence, BLOCKER))
        lack = barred.leaving("them", f"no place for {a(digit)}")
        if barred.are_all_filled:
            lack = Phrase(f"not one of those cells is {a(digit)}")
        reasons = [Would(size), Would(lack)]
        if beyond.cells:
            reasons.insert(1, Would(more))
        elif both.wanting:
            reasons.insert(1, Would(Clause("they", "be", "shut in")))
        grounds = barred.grounds + fence + both.footing() + both.why_each_digit()
        return Argument(grounds, lambda shown: Account(_named(region), reasons, position.walls.stating(shown)))


def _named(region: WalledRegion) -> Place:
    if region.held.bit_count() > 1:
        return region.place()
    return region.place().called(f"the cell {region.sets.grid.name(region.anchor)}")


class KeptApart(OnRegions[WalledRegion]):
    def __init__(self, why: Apart, regions: Regions) -> None:
        super().__init__(regions)
        self._why = why

    def find_in(self, region: WalledRegion) -> Iterator[Finding]:
        position = region.position
        refused = self._sets.cells(region.step(region.held) & ~region.room)
        for other in dict.fromkeys(position.region_at[cell] for cell in refused):
            if other.anchor > region.anchor and position.apart(region.held, other.held) is self._why:
                yield Finding(region.barring(other.held), partial(self._argue, region, other))

    def _argue(self, region: WalledRegion, other: WalledRegion, state: State, _: Sequence[Fact]) -> Argument:
        walls = region.position.walls

        def account(shown: Sequence[Fact]) -> Account:
            beside = (cell for fact in shown for cell in walls.cells(variable_of(fact)))
            near = [cell for cell in beside if region.held & self._sets.bit[cell]]
            return Account(_named(region), [self._reason(region, other)], walls.stating(shown, near))

        return Argument(region.why_out(other.anchor), account)

    def _reason(self, region: WalledRegion, other: WalledRegion) -> Words:
        position, both = region.position, [_named(region), _named(other)]
        if self._why is Apart.WALL:
            wall = position.walls.line(position.borders(LINE, region.held, other.held)[0], BLOCKER)
            return Clause(wall.called("a wall"), "part", _named(region), "from", _named(other), "already")
        if self._why is Apart.TWINS:
            twins = region.twins(other)
            digit = self._digits.at(twins.cells, BLOCKER).called(a(twins.digit))
            return Clause(Phrase(Series(both), "each"), "hold", digit)
        return Phrase(Series(both), "would make", counted((region.held | other.held).bit_count(), "cell"), "together")
