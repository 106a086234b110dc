"""What holding every digit once says about a region, even before it is finished."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, counted
from deduce.engine.facts import Fact, bits, has, lacks, union, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.regions.base import OnRegions, Regions
from deduce.mechanics.regions.region import Region
from deduce.reasoning.citing import marks_of, pencilled
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.leftovers import leftovers, matched
from deduce.reasoning.distinct.reasons import Barred, seeing_all
from deduce.reasoning.distinct.subsets import tight_sets

_LARGEST_SUBSET = 4
_MOST_LEFT_OVER = 3


class _OnDigits(OnRegions[Region]):
    """Here a cell is known by its digit's variable."""

    def _variables(self, cells: int) -> list[int]:
        return [self._digits.variables[cell] for cell in self._sets.cells(cells)]

    def _set_of(self, variables: Sequence[int]) -> int:
        return self._sets.set_of(map(self._digits.cell, variables))

    def _free(self, region: Region) -> list[int]:
        return self._variables(region.held & ~region.position.filled)

    def _striking(
        self, region: Region, reasons: Sequence[Words], grounds: Grounds, cells: Sequence[int], wanted: Sequence[Fact]
    ) -> Argument:
        """The `cells` use some digits up, so others of the region lose them."""
        members = region.why_held(self._set_of([*cells, *map(variable_of, wanted)]))
        return Argument(
            grounds + members + region.why_each_digit(),
            lambda shown: Account(region.place(), reasons, self._digits.stating(shown)),
        )


class RegionDigit(_OnDigits):
    def find_in(self, region: Region) -> Iterator[Finding]:
        position = region.position
        if free := self._free(region):
            for digit, cell in position.written(region.held).items():
                if gone := [lacks(other, digit) for other in free if position.candidates[other] >> digit & 1]:
                    yield Finding(gone, partial(self._argue, region, position.digits[cell], digit))

    def _argue(self, region: Region, copy: int, digit: int, state: State, wanted: Sequence[Fact]) -> Argument:
        reason = Clause(region.place(), "have", f"its {digit} in", self._digits.at([copy], BLOCKER))
        return self._striking(region, [reason], Grounds([has(copy, digit)]), [copy], wanted)


class NoTwins(_OnDigits):
    """For regions that can mark any cell as out."""

    def find_in(self, region: Region) -> Iterator[Finding]:
        position = region.position
        for digit, copy in position.written(region.held).items():
            if facts := region.barring(position.places[digit] & position.filled):
                yield Finding(facts, partial(self._argue, region, digit, self._sets.bit[copy]))

    def _argue(self, region: Region, digit: int, copy: int, state: State, wanted: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = region.place()
            own = self._digits.at(self._variables(copy), BLOCKER).called(a(digit))
            twins = self._digits.at(self._variables(region.marked(shown)), TARGET, "or")
            result = Clause(subject, "can't take", "the one in", twins)
            gist = Clause(subject, "can't take", Phrase(f"a second {digit} in", twins))
            return Account(subject, [Clause(subject, "have", own)], result, gist=gist)

        written = Grounds(has(cell, digit) for cell in self._variables(copy | region.marked(wanted)))
        return Argument(region.why_held(copy) + written + region.why_each_digit(), account)


def _homes_left(region: Region, digit: int, homes: Place, barred: Barred) -> Words:
    """For an unfinished region, this follows a sentence that gives its reach."""
    subject = region.place().called("the region") if region.wanting else region.place()
    if barred.are_all_filled:
        if homes.cells:
            return Clause(subject, "can get", f"its {digit} only from", homes)
        return Clause(subject, "have", f"no {digit}", "and none within reach" if region.wanting else None)
    if homes.cells:
        return barred.leaving("only", homes, f"for the {digit} of", subject)
    return barred.leaving(subject, f"no place for its {digit}")


class DigitNeedsAHome(_OnDigits):
    """Unless it may `point`, it takes only a digit that has one place."""

    def __init__(self, regions: Regions, point: bool = False) -> None:
        super().__init__(regions)
        self._points = point
        # For each cell, those that see it.
        self._seeing = {
            bit: self._set_of(bits(self._houses.seeing_all([variable])))
            for bit, variable in zip(self._sets.bit, self._digits.variables, strict=True)
        }

    def _seeing_all(self, cells: int, among: int) -> int:
        while cells and among:
            among &= self._seeing[cells & -cells]
            cells &= cells - 1
        return among

    def find_in(self, region: Region) -> Iterator[Finding]:
        position, reach = region.position, region.reach
        for digit in self._digits.values:
            homes = reach & position.places[digit]
            if homes & region.held & position.filled:
                continue
            seeing = self._seeing_all(homes, position.places[digit]) if self._points else 0
            if homes.bit_count() > 1 and not seeing:
                continue
            places = self._variables(homes)
            if len(places) > 1:
                facts = [lacks(cell, digit) for cell in self._variables(seeing)]
            else:
                facts = [has(cell, digit) for cell in places if position.placed[cell] == OPEN] + region.joining(homes)
            if facts or not places:
                yield Finding(facts, partial(self._argue, region, digit, places))

    def _argue(self, region: Region, digit: int, places: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        elsewhere = [cell for cell in self._variables(region.reach) if cell not in places]
        barred, reach = Barred(self._houses, state, elsewhere, digit), region.why_reach()
        grounds = barred.grounds + reach + region.why_each_digit()
        if len(places) > 1:
            grounds += self._houses.sight_lines(map(variable_of, wanted), places)

        def account(shown: Sequence[Fact]) -> Account:
            subject = region.place()
            homes = self._digits.where(places, PATTERN if len(places) > 1 else TARGET, "or")
            reasons = [region.reaching()] if region.wanting else []
            reasons.append(_homes_left(region, digit, homes, barred))
            if not places:
                return Account(subject, reasons)
            if len(places) > 1:
                return Account(subject, reasons, seeing_all(self._houses, shown, len(places)), link="")
            results = []
            if has(places[0], digit) in shown:
                results.append(Clause(homes, "be", digit))
            if any(variable_of(fact) not in places for fact in shown):
                results.append(Clause(homes, "join", "the region"))
            return Account(subject, reasons, Series(results), link="so" if region.wanting else None)

        return Argument(grounds, account)


class WayToADigit(_OnDigits):
    """A region takes a cell next to it if, without that, it could reach no place for some digit."""

    def find_in(self, region: Region) -> Iterator[Finding]:
        if region.wanting <= 0:
            return
        places = region.position.places
        lacking = [digit for digit in self._digits.values if not places[digit] & region.held]
        # A digit with one place, or none, is for `DigitNeedsAHome`.
        lacking = [digit for digit in lacking if (places[digit] & region.reach).bit_count() > 1]
        for door in self._sets.singly(region.step(region.held) & region.room) if lacking else ():
            reach = region.reach_without(door)
            for digit in lacking:
                if not places[digit] & reach:
                    load = Load(cases=(places[digit] & region.reach).bit_count())
                    yield Finding(region.joining(door), partial(self._argue, region, door, digit), load)
                    break

    def _argue(self, region: Region, door: int, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        homes, fence = region.reach & region.position.places[digit], region.why_reach(door)
        barred, reach = Barred(self._houses, state, self._variables(region.reach & ~homes), digit), region.why_reach()
        subject, places = region.place(), self._digits.at(self._variables(homes), PATTERN, "or")
        left = Clause(subject, "have", counted(region.wanting, "cell"), "to add")
        within = Clause(
            subject,
            "can reach",
            f"a place for its {digit}",
            marks_of(reach + barred.grounds, BLOCKER, "only at"),
            places,
        )
        cut_off = Clause(subject, "can't get", marks_of(fence, BLOCKER, "there"))
        reasons: list[Words] = [
            Series([left, within]),
            Phrase("without", self._sets.at(door, TARGET), ",", Would(cut_off)),
        ]
        grounds = barred.grounds + reach + fence + region.footing() + region.why_each_digit()
        account = Account(subject, reasons, region.taking(door))
        return Argument(grounds, lambda _: account)


class RegionSubset(_OnDigits):
    def find_in(self, region: Region) -> Iterator[Finding]:
        free = [(cell, region.position.candidates[cell]) for cell in self._free(region)]
        for size in range(2, _LARGEST_SUBSET + 1):
            for cells, digits in tight_sets(free, size):
                others = [(cell, marks) for cell, marks in free if cell not in cells]
                if gone := [lacks(cell, digit) for cell, marks in others for digit in bits(marks & digits)]:
                    yield Finding(gone, partial(self._argue, region, cells, digits))

    def _argue(
        self, region: Region, cells: Sequence[int], digits: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        holding = Clause(self._digits.at(cells, PATTERN), "can hold", "only", Series(bits(digits)))
        reason = Phrase(holding, ",", Clause("which", "use", "those up in", region.place()))
        return self._striking(region, [reason], Grounds(pencilled(state, cells, [digits] * len(cells))), cells, wanted)


class RegionClaiming(_OnDigits):
    def find_in(self, region: Region) -> Iterator[Finding]:
        candidates, free = region.position.candidates, self._free(region)
        for house in dict.fromkeys(house for cell in free for house in self._houses.houses_of[cell]):
            elsewhere = union(candidates[cell] for cell in house.cells if cell not in free)
            for digit in bits(self._digits.domain & ~elsewhere):
                others = (cell for cell in free if cell not in house.cells)
                if gone := [lacks(cell, digit) for cell in others if candidates[cell] >> digit & 1]:
                    yield Finding(gone, partial(self._argue, region, house, digit))

    def _argue(self, region: Region, house: House, digit: int, state: State, wanted: Sequence[Fact]) -> Argument:
        places = [cell for cell in house.cells if region.position.candidates[cell] >> digit & 1]
        barred = Barred(self._houses, state, [cell for cell in house.cells if cell not in places], digit)
        homes = self._digits.where(places, PATTERN, "or")
        reasons = [
            barred.leaving("only", homes, f"for the {digit} of", self._houses.place(house)),
            Clause("that", "be", "in", region.place()),
        ]
        return self._striking(region, reasons, barred.grounds + Grounds(rules=[house.rule]), places, wanted)


class FinishedLeftovers(Technique):
    def __init__(self, regions: Regions) -> None:
        self._regions = regions

    def units(self) -> Sequence[None]:
        return [None]

    def _as_house(self, region: Region) -> House:
        cells = tuple(region.position.digits[cell] for cell in region.sets.cells(region.held))
        return House("region", f"at {region.sets.grid.name(region.anchor)}", cells)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        houses = self._regions.houses
        finished = {self._as_house(region): region for region in self._regions.regions(state) if not region.wanting}
        for leftover in leftovers(houses, [*finished], _MOST_LEFT_OVER):
            regions = (finished[house] for house in leftover.regions)
            given = Grounds.of(region.why_held(region.held) + region.why_each_digit() for region in regions)
            yield from matched(houses, leftover, state, given)
