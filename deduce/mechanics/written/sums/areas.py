"""Sums that cross: where two sets of them cover the same cells but one, that cell makes up the difference."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, has
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Role, Words
from deduce.mechanics.cages.sums import Rest, Sum
from deduce.reasoning.indexes import by_each

_MOST_SUMS = 14


class SumDifference(Technique):
    is_for_trials = False

    def __init__(self, sums: Sequence[Sum]) -> None:
        self._through = by_each(sums, lambda whole: whole.cells)

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for cell, sums in self._through.items():
            for start in sums if state.placed[cell] == OPEN else ():
                if not (signs := self._area(state, cell, start)):
                    continue
                digit = sum(sign * Rest(whole, state).total for whole, sign in signs.items())
                if digit > 0 and state.allows(has(cell, digit)):
                    yield Finding([has(cell, digit)], partial(self._argue, cell, signs), Load(length=len(signs)))

    def _area(self, state: State, odd: int, start: Sum) -> dict[Sum, int] | None:
        """Sums to add and to take away, so that every free cell but the `odd` one cancels out."""
        signs, reached = {start: 1}, [start]
        for whole in reached:
            for cell in whole.cells:
                if state.placed[cell] != OPEN or (cell == odd and whole is start):
                    continue
                others = [other for other in self._through[cell] if other is not whole]
                if cell == odd or len(others) != 1:
                    return None
                [other] = others
                if other not in signs:
                    signs[other] = -signs[whole]
                    reached.append(other)
                if signs[other] == signs[whole] or len(signs) > _MOST_SUMS:
                    return None
        return signs if len(signs) > 1 else None

    def _argue(self, cell: int, signs: dict[Sum, int], state: State, _: Sequence[Fact]) -> Argument:
        added, taken = ([Rest(whole, state) for whole in signs if signs[whole] == sign] for sign in (1, -1))
        digits = added[0].layout.digits
        larger, smaller = (sum(rest.total for rest in rests) for rests in (added, taken))

        def account(_: Sequence[Fact]) -> Account:
            odd = digits.where([cell], TARGET)
            first = _needs(added, CLUE)
            second = Phrase(_needs(taken, PATTERN), "from the same free cells, without", odd)
            return Account(odd, [first, second], Clause(odd, "be", f"{larger} - {smaller} = {larger - smaller}"))

        return Argument(Grounds.of(rest.grounds_of_total() for rest in (*added, *taken)), account)


def _needs(rests: Sequence[Rest], role: Role) -> Words:
    """Such as "the 16→ at r2c1 and the 9→ at r3c1 need 16+9 = 25"."""
    digits, totals = rests[0].layout.digits, [rest.total for rest in rests]
    sums: Place = rests[0].subject()
    amount = str(totals[0])
    if len(rests) > 1:
        cells = {cell for rest in rests for cell in rest.subject().cells}
        names = listing(rest.subject().name for rest in rests)
        sums = Place(names, role, tuple(sorted(cells)), is_plural=True)
        amount = f"{'+'.join(map(str, totals))} = {sum(totals)}"
    written = [cell for rest in rests for cell in rest.written]
    more = digits.at(written, BLOCKER).called("more") if written else None
    return Clause(sums, "need", amount, more)
