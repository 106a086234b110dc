"""The techniques that write a digit."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, has, ones, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import TARGET, Clause
from deduce.reasoning.citing import settled
from deduce.reasoning.digitsets import highest, mask_of
from deduce.reasoning.distinct.houses import Family, House, Housed
from deduce.reasoning.distinct.reasons import Barred, Seen, digit_of


class FullHouse(Technique):
    def __init__(self, houses: Housed) -> None:
        self._layout = houses.layout
        self.houses = houses.layout.houses
        self.argues = [partial(self._argue, house) for house in self.houses]

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self.houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, placed = self.houses[unit], state.placed
        last = None
        for cell in house.cells:
            if placed[cell] == OPEN:
                if last is not None:
                    return ()
                last = cell
        if last is None:
            return ()
        lacking = self._layout.needs(house) & ~mask_of(placed[cell] for cell in house.cells if cell != last)
        if ones(lacking) != 1 or not lacking & state.candidates[last]:
            return ()
        return [Finding((has(last, highest(lacking)),), self.argues[unit])]

    def _argue(self, house: House, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])

        def account(_: Sequence[Fact]) -> Account:
            subject, last = self._layout.place(house), self._layout.digits.where([cell], TARGET)
            return Account(
                subject,
                [Clause(subject, "lack", "only", a(digit))],
                Clause("that", "go", "in its last free cell,", last),
                gist=Clause(last, "complete", subject, "with", a(digit)),
            )

        return Argument(Grounds(settled(state, house.cells), rules=house.rules), account)


class HiddenSingle(Technique):
    def __init__(self, houses: Housed, within: Sequence[Family]) -> None:
        self._layout = houses.layout
        self.houses = houses.layout.of_kind(*within)
        self.argues = [partial(self._argue, house) for house in self.houses]

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self.houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, candidates, placed = self.houses[unit], state.candidates, state.placed
        once = twice = 0
        for cell in house.cells:
            if placed[cell] == OPEN:
                twice |= once & candidates[cell]
                once |= candidates[cell]
        if once == twice:
            return ()
        found, argue, needs = [], self.argues[unit], self._layout.needs(house)
        for cell in house.cells:
            if lonely := candidates[cell] & once & ~twice & needs:
                for digit in bits(lonely):
                    found.append(Finding((has(cell, digit),), argue))
        return found

    def _argue(self, house: House, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])
        barred = Barred(self._layout, state, [other for other in house.cells if other != cell], digit)

        def account(shown: Sequence[Fact]) -> Account:
            digits = self._layout.digits
            subject, home = self._layout.place(house), digits.where([cell], TARGET)
            reason = barred.leaving("only", home, f"for the {digit} of", subject)
            gist = barred.gist(digit_of(subject, digit), home)
            return Account(subject, [reason], digits.stating(shown), link=None, gist=gist)

        return Argument(Grounds(rules=house.rules) + barred.grounds, account)


class NakedSingle(Technique):
    def __init__(self, houses: Housed) -> None:
        self._layout = houses.layout
        self._cells = houses.layout.digits.variables

    def units(self) -> Sequence[Sequence[int]]:
        return [(cell,) for cell in self._cells]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        cell = self._cells[unit]
        if state.placed[cell] == OPEN and ones(state.candidates[cell]) == 1:
            return [Finding((has(cell, state.candidates[cell].bit_length() - 1),), self._argue)]
        return ()

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        cell, digit = variable_of(wanted[0]), value_of(wanted[0])
        digits = self._layout.digits
        seen = Seen(self._layout, state, cell, [other for other in bits(digits.domain) if other != digit])

        def account(shown: Sequence[Fact]) -> Account:
            subject = digits.where([cell], TARGET)
            return Account(
                subject, [seen.reason(subject, [digit])], digits.stating(shown), gist=seen.gist(subject, digit)
            )

        return Argument(seen.grounds, account)
