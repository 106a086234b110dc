"""Patterns that a player sees without pencil marks, because they leave a hidden single at once; and locked subsets."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import TARGET, Clause, Phrase
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, cells_of, one_per_effect
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.locked import LockedCandidates
from deduce.reasoning.distinct.reasons import Barred
from deduce.reasoning.distinct.sieves import hidden_sieve
from deduce.reasoning.distinct.subsets import HiddenSubset, tight_sets


class _Direct(Technique):
    is_for_trials = False

    def __init__(self, houses: Houses) -> None:
        self._layout = houses.layout

    def _singles_left(self, state: State, pattern: Finding, in_sight: dict[int, list[House]]) -> list[Finding]:
        """`in_sight` has the houses in which a cell's loss may leave a single."""
        losses: dict[tuple[House, int], list[int]] = {}
        for fact in pattern.conclusions:
            cell = variable_of(fact)
            for house in in_sight[cell]:
                losses.setdefault((house, value_of(fact)), []).append(cell)
        found, candidates = [], state.candidates
        for (house, digit), lost in losses.items():
            places = [cell for cell in house.cells if candidates[cell] >> digit & 1]
            left = [cell for cell in places if cell not in lost]
            if len(left) == 1 and state.placed[left[0]] == OPEN:
                found.append(Finding([has(left[0], digit)], partial(self._argue, pattern, house, places)))
        return found

    def _argue(
        self, pattern: Finding, house: House, places: list[int], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        layout, cell, digit = self._layout, variable_of(wanted[0]), value_of(wanted[0])
        gone = [lacks(other, digit) for other in places if other != cell]
        removing = pattern.argue(state, gone)
        barred = Barred(layout, state, [other for other in house.cells if other not in places], digit)

        def account(shown: Sequence[Fact]) -> Account:
            first = removing.account(gone)
            single = barred.leaving(
                "only", layout.digits.where([cell], TARGET), f"for the {digit} of", layout.place(house)
            )
            reasons = [*first.reasons[:-1], Phrase(first.reasons[-1], ", so", first.result), Phrase("then", single)]
            return Account(first.subject, reasons, layout.digits.stating(shown), link=None)

        return Argument(removing.grounds + Grounds(rules=[house.rule]) + barred.grounds, account)


class DirectLocked(_Direct):
    """Locked candidates must leave the single in a house like their own."""

    def __init__(self, bases: Sequence[str], houses: Houses) -> None:
        super().__init__(houses)
        self._pattern = LockedCandidates(houses, bases)
        self._pattern.shows_pencil_marks = False
        self._overlaps = list(range(len(self._pattern.overlaps)))
        self._crossings: dict[int, list[list[int]]] = {}
        self.work = 10 * len(self._overlaps)

    def units(self) -> Sequence[None]:
        return [None]

    def _in_sight(self, overlap: int) -> dict[int, list[House]]:
        own, houses_of = self._pattern.overlaps[overlap], self._layout.houses_of
        family = own.base.family
        return {cell: [house for house in houses_of[cell] if house.family == family] for cell in own.cover_only}

    def _may_leave_single(self, state: State, overlap: int, digits: int) -> bool:
        """Whether a house in sight has one of the digits just once outside the cover. Few have, and this is quick."""
        if overlap not in self._crossings:
            in_sight = self._in_sight(overlap)
            houses = dict.fromkeys([house for own in in_sight.values() for house in own])
            self._crossings[overlap] = [[cell for cell in house.cells if cell not in in_sight] for house in houses]
        candidates = state.candidates
        for outside in self._crossings[overlap]:
            once = twice = 0
            for cell in outside:
                if state.placed[cell] == OPEN:
                    twice |= once & candidates[cell]
                    once |= candidates[cell]
            if (once ^ twice) & digits:
                return True
        return False

    def find(self, state: State, unit: int) -> list[Finding]:
        found: list[Finding] = []
        for overlap in self._promising(state):
            for pattern in self._pattern.find(state, overlap):
                found += self._singles_left(state, pattern, self._in_sight(overlap))
        return found

    def _promising(self, state: State) -> list[int]:
        if self._pattern.locks:
            return self._pattern.locks.overlaps_with_a_single(state)
        return [
            overlap
            for overlap in self._overlaps
            if (digits := self._pattern.locked(state, overlap)) and self._may_leave_single(state, overlap, digits)
        ]


class DirectSubset(_Direct):
    """A hidden subset must leave the single in its own house."""

    def __init__(self, size: int, houses: Houses) -> None:
        super().__init__(houses)
        self._pattern = HiddenSubset(houses, size)
        self._pattern.shows_pencil_marks = False
        if houses.layout.chart:
            self.sieve = hidden_sieve(houses.layout.chart, size).houses_with_a_single

    def units(self) -> Sequence[Sequence[int]]:
        return self._pattern.units()

    def find(self, state: State, unit: int) -> list[Finding]:
        house = self._layout.houses[unit]
        found: list[Finding] = []
        for pattern in self._pattern.find(state, unit):
            found += self._singles_left(state, pattern, {cell: [house] for cell in house.cells})
        return found


class LockedSubset(PencilPattern):
    """A naked subset that lies in two houses at once."""

    def __init__(self, size: int, houses: Houses) -> None:
        super().__init__(houses)
        self._size = size

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks, found = self.marks(state), []
        for house, own_cells in marks.houses.items():
            free = [(cell, marks.digits_in[cell]) for cell in house.cells if cell in marks.digits_in]
            for members, digits in tight_sets(free, self._size):
                cells = sum(1 << cell for cell in members)
                facts = [fact for digit in bits(digits) for fact in marks.removals(digit, marks.seeing(cells))]
                if facts and marks.seeing(cells) & ~own_cells:
                    found.append(Finding(facts, partial(self._argue, marks, cells, digits)))
        return one_per_effect(found)

    def _argue(self, marks: PencilMarks, cells: int, digits: int, state: State, wanted: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            subject = marks.place(cells)
            confined = Clause(subject, "can hold", "only", listing(bits(digits)))
            reason = Phrase(confined, ",", Clause("which", "use", "those up in every house that they share"))
            return Account(subject, [reason], marks.stating(shown))

        return Argument(marks.cite_digits(cells) + marks.cite_sight(cells, cells | cells_of(wanted)), account)
