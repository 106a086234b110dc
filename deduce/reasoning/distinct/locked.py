"""Locked candidates: a digit that one house must put where it overlaps another leaves the rest of that other."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.reasoning.distinct.houses import House, Housed, Layout, Overlap
from deduce.reasoning.distinct.reasons import Barred, digit_of, seeing_all
from deduce.reasoning.distinct.sieves import LockedSieve


class _Confined:
    """Why a house can put a digit only in some places."""

    def __init__(self, layout: Layout, state: State, house: House, digit: int, places: Sequence[int]) -> None:
        self._layout = layout
        self._house = house
        self._digit = digit
        self._places = places
        self._barred = Barred(layout, state, [cell for cell in house.cells if cell not in places], digit)

    def grounds(self, further_rules: Sequence[str]) -> Grounds:
        barring = self._barred.grounds
        return Grounds(barring.premises, rules=(*self._house.rules, *further_rules, *barring.rules))

    def subject(self) -> Place:
        return self._layout.place(self._house)

    def reason(self, shows_pencil_marks: bool = True) -> Words:
        digits = self._layout.digits
        places = (digits.at if shows_pencil_marks else digits.where)(self._places, PATTERN, "or")
        return self._barred.leaving("only", places, f"for the {self._digit} of", self.subject())


class LockedCandidates(Technique):
    def __init__(self, houses: Housed, bases: Sequence[str]) -> None:
        self._layout = layout = houses.layout
        self.shows_pencil_marks = True
        self.overlaps = layout.overlaps(bases)
        self.locks = LockedSieve(layout, layout.chart, self.overlaps) if layout.chart else None
        if self.locks:
            self.sieve = self.locks.overlaps

    def units(self) -> Sequence[Sequence[int]]:
        return [[*overlap.base.cells, *overlap.cover_only] for overlap in self.overlaps]

    def locked(self, state: State, unit: int) -> int:
        """The digits that are locked in the overlap, and that its cover has elsewhere."""
        base, _, shared, base_only, cover_only = self.overlaps[unit]
        candidates = state.candidates
        once = locked = 0
        for cell in shared:
            locked |= once & candidates[cell]
            once |= candidates[cell]
        for cell in base_only:
            if not locked:
                return 0
            locked &= ~candidates[cell]
        if not locked:
            return 0
        elsewhere = 0
        for cell in cover_only:
            elsewhere |= candidates[cell]
        return locked & elsewhere & self._layout.needs(base)

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        if not (locked := self.locked(state, unit)):
            return ()
        overlap, candidates, found = self.overlaps[unit], state.candidates, []
        for digit in bits(locked):
            gone = [lacks(cell, digit) for cell in overlap.cover_only if candidates[cell] >> digit & 1]
            found.append(Finding(gone, partial(self._argue, overlap, digit)))
        return found

    def _argue(self, overlap: Overlap, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        layout = self._layout
        places = [cell for cell in overlap.shared if state.candidates[cell] >> digit & 1]
        confined = _Confined(layout, state, overlap.base, digit, places)

        def account(shown: Sequence[Fact]) -> Account:
            either = "either way" if len(places) == 2 else "in any of them"
            serves_both = Phrase(either, Clause("it", "be", f"the {digit} of", layout.place(overlap.cover), "too"))
            reasons = [confined.reason(self.shows_pencil_marks), serves_both]
            result = layout.digits.stating(shown)
            in_cover = Clause(digit_of(confined.subject(), digit), "lie", "in", layout.place(overlap.cover))
            return Account(confined.subject(), reasons, result, gist=Phrase(in_cover, ", so", result))

        return Argument(confined.grounds([overlap.cover.rule]), account)


class CommonPeers(Technique):
    """The same argument where the places share no second house, as happens with regions and cages."""

    def __init__(self, houses: Housed) -> None:
        self._layout = houses.layout

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        layout, candidates = self._layout, state.candidates
        for house in layout.houses:
            free = [cell for cell in house.cells if state.placed[cell] == OPEN]
            if not free:
                continue
            for digit in bits(layout.needs(house)):
                if len(places := [cell for cell in free if candidates[cell] >> digit & 1]) > 1:
                    seeing = bits(layout.seeing_all(places))
                    if gone := [lacks(cell, digit) for cell in seeing if candidates[cell] >> digit & 1]:
                        yield Finding(gone, partial(self._argue, house, places, digit))

    def _argue(self, house: House, places: list[int], digit: int, state: State, wanted: Sequence[Fact]) -> Argument:
        layout = self._layout
        confined = _Confined(layout, state, house, digit, places)

        def account(shown: Sequence[Fact]) -> Account:
            return Account(confined.subject(), [confined.reason()], seeing_all(layout, shown, len(places)), link="")

        return Argument(confined.grounds(layout.sight_lines(places, map(variable_of, wanted)).rules), account)
