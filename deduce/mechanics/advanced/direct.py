"""Patterns that a player sees without pencil marks, because they leave a hidden single at once; and locked subsets."""

from collections.abc import Callable, Iterator, Sequence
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
from deduce.reasoning.distinct.subsets import HiddenSubset, tight_sets


class Direct(Technique):
    """Locked candidates must leave the single in a house like their own, and a subset in its own house."""

    is_for_trials = False

    def __init__(self, make: Callable[[Houses], LockedCandidates | HiddenSubset], houses: Houses) -> None:
        self._pattern = make(houses)
        self._pattern.shows_pencil_marks = False
        self._layout = houses.layout
        self._overlaps = range(len(self._pattern.units()))
        if isinstance(self._pattern, LockedCandidates):
            self.work = 10 * len(self._overlaps)

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None] if isinstance(self._pattern, LockedCandidates) else self._pattern.units()

    def _is_in_sight(self, house: House, unit: int) -> bool:
        if isinstance(self._pattern, LockedCandidates):
            return house.family == self._pattern.base(unit).family
        return house is self._layout.houses[unit]

    def find(self, state: State, unit: int) -> list[Finding]:
        units = self._overlaps if isinstance(self._pattern, LockedCandidates) else (unit,)
        return [
            single
            for searched in units
            for pattern in self._pattern.find(state, searched)
            for single in self._singles_left(state, searched, pattern)
        ]

    def _singles_left(self, state: State, unit: int, pattern: Finding) -> list[Finding]:
        found: list[Finding] = []
        tried: list[tuple[House, int]] = []
        for fact in pattern.conclusions:
            digit = value_of(fact)
            for house in self._layout.houses_of[variable_of(fact)]:
                if self._is_in_sight(house, unit) and (house, digit) not in tried:
                    tried.append((house, digit))
                    places = [cell for cell in house.cells if state.candidates[cell] >> digit & 1]
                    left = [cell for cell in places if lacks(cell, digit) not in pattern.conclusions]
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
