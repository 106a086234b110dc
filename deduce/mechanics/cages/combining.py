"""What one sum says about its own cells."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, lacks, union
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase
from deduce.mechanics.cages.mechanic import OnSums
from deduce.mechanics.cages.sums import CageSum, Rest
from deduce.reasoning.citing import pencilled
from deduce.reasoning.digitsets import digit_range, highest, lowest
from deduce.reasoning.fillings.filling import labels, taken
from deduce.reasoning.fillings.inward import argue_fit, argue_no_filling, news_from
from deduce.reasoning.fillings.listed import Listed
from deduce.reasoning.sums.bounds import room_for_each


class Combining(OnSums):
    """Weighs the combinations of a sum with a number of free cells in `sizes`; if too many, their least and most."""

    sizes = range(1, 17)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        rest = Rest(self._sums[unit], state)
        if len(rest.cells) not in self.sizes:
            return
        masks = self._masks(rest, state)
        fillings = rest.fillings(masks)
        if fillings is None:
            yield from _out_of_bounds(state, rest, masks)
        elif not fillings:
            yield Finding((), partial(argue_no_filling, rest))
        elif facts := news_from(state, rest, fillings):
            yield Finding(facts, partial(self._argue if len(rest.cells) > 1 else _argue_last, rest))

    def _masks(self, rest: Rest, state: State) -> list[int]:
        return rest.candidates(state)

    def _argue(self, rest: Rest, state: State, wanted: Sequence[Fact]) -> Argument:
        return argue_fit(rest, state, wanted)


class LastInCage(Combining):
    sizes = range(1, 2)


class CageCombinations(Combining):
    """It looks at the sum and the digits written in the cage, and at no pencil mark."""

    def _masks(self, rest: Rest, state: State) -> list[int]:
        return [rest.layout.digits.domain & rest.usable] * len(rest.cells)

    def _argue(self, rest: Rest, state: State, wanted: Sequence[Fact]) -> Argument:
        digits = rest.layout.digits
        listed = Listed(state, rest, [digits.domain] * len(rest.cells))

        def account(_: Sequence[Fact]) -> Account:
            possible = listing(bits(union(taken(listed.cases))), "or")
            result = Clause(digits.where(rest.cells, TARGET), "can only be", possible)
            gist = None if rest.written else Clause(rest.subject(), "be", labels(listed.cases))
            return Account(rest.subject(), listed.opening(), result, gist=gist)

        return Argument(listed.grounds(wanted), account, is_one_stroke=True)


def _argue_last(rest: Rest, state: State, _: Sequence[Fact]) -> Argument:
    def account(shown: Sequence[Fact]) -> Account:
        digits, subject = rest.layout.digits, rest.subject()
        if not isinstance(rest.whole, CageSum):
            return Account(subject, rest.demand(), digits.stating(shown), link=None)
        cell = digits.where(rest.cells, TARGET)
        if not rest.written:
            alone = Phrase(cell, "is", subject.called("a cage by itself"))
            return Account(subject, [alone], Clause(cell, "be", rest.total))
        return Account(
            subject,
            [Clause(cell, "be", "the last cell of", subject)],
            Clause(cell, "be", rest.subtraction()),
            gist=Clause(cell, "complete", subject.called("its cage"), ":", rest.subtraction()),
        )

    return Argument(rest.grounds_of_total(), account)


def _out_of_bounds(state: State, rest: Rest, masks: Sequence[int]) -> Iterator[Finding]:
    for index, room in enumerate(room_for_each(rest.total, rest.terms.weights, masks)):
        cell = rest.cells[index]
        digits = bits(state.candidates[cell])
        if too_low := [lacks(cell, digit) for digit in digits if digit < room.least]:
            yield Finding(too_low, partial(_argue_bound, rest, masks, index, True))
        elif too_high := [lacks(cell, digit) for digit in digits if digit > room.most]:
            yield Finding(too_high, partial(_argue_bound, rest, masks, index, False))


def _argue_bound(
    rest: Rest, masks: Sequence[int], index: int, is_least: bool, state: State, _: Sequence[Fact]
) -> Argument:
    """A cell is least when those that are added with it are greatest, and those that are taken from it least."""
    digits, signs = rest.layout.digits, rest.terms.weights
    room = room_for_each(rest.total, signs, masks)[index]
    limits, cited = [], []
    for other, mask in enumerate(masks):
        if other == index:
            limits.append(room.least if is_least else room.most)
            cited.append(digits.domain)
        elif is_least == (signs[other] == signs[index]):
            limits.append(highest(mask))
            cited.append(digit_range(1, highest(mask)))
        else:
            limits.append(lowest(mask))
            cited.append(digit_range(lowest(mask), digits.side))

    def account(_: Sequence[Fact]) -> Account:
        cell = rest.cells[index]
        others = digits.at(set(rest.cells) - {cell}, BLOCKER).called("the others")
        best = Phrase("with", others, "at their limits,", Clause(rest.formula(), "be", rest.terms.written(limits, " ")))
        result = Clause(digits.where([cell], TARGET), "be", "at least" if is_least else "at most", limits[index])
        return Account(rest.subject(), [*rest.demand(), best], result)

    return Argument(rest.grounds_of_total() + Grounds(pencilled(state, rest.cells, cited)), account)
