"""What one sum says about its own cells."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union, value_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series
from deduce.mechanics.cages.mechanic import OnSums
from deduce.mechanics.cages.sums import Rest
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import loosest_marks, pencilled
from deduce.reasoning.digitsets import digit_range, highest, lowest, one_of, stating_marks
from deduce.reasoning.fillings.filling import Filling, labels, taken
from deduce.reasoning.fillings.inward import fitting, news, news_from
from deduce.reasoning.fillings.listed import listing_of
from deduce.reasoning.fillings.refuting import unfillable
from deduce.reasoning.sums.bounds import room_for_each


class Combining(OnSums):
    """Weighs the combinations of a sum with a number of free cells in `sizes`; if too many, their least and most."""

    sizes = range(1, 17)

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        rest = Rest(self._sums[unit], state)
        if len(rest.cells) not in self.sizes:
            return ()
        masks = rest.candidates(state)
        if len(rest.cells) == 1:
            fits = rest.total > 0 and masks[0] >> rest.total & 1
            if fits:
                return [Finding([has(rest.cells[0], rest.total)], partial(_argue_last, rest), Load(facts=rest.facts))]
            return unfillable(state, rest)
        if clashes := [*unfillable(state, rest)]:
            return clashes
        if len(rest.cells) == 2:
            return _partners(state, rest)
        listed = listing_of(state, rest, masks)
        return [*fitting(listed)] if listed and listed.sound else _out_of_bounds(state, rest, masks)


class LastInCage(Combining):
    sizes = range(1, 2)


class CageCombinations(OnSums):
    """It looks at the sum and the digits written in the cage, and at no pencil mark."""

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        rest = Rest(self._sums[unit], state)
        if len(rest.cells) <= 1:
            return ()
        masks = [rest.layout.digits.domain] * len(rest.cells)
        fillings = rest.fillings(masks)
        if fillings is None:
            return _out_of_bounds(state, rest, [mask & rest.usable for mask in masks])
        facts = news_from(state, rest, fillings) if fillings else []
        return [Finding(facts, partial(self._argue, rest, fillings))] if facts else ()

    def _argue(self, rest: Rest, fillings: Sequence[Filling], state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            possible = one_of(union(taken(fillings)))
            result = Clause(rest.layout.digits.where(rest.cells, TARGET), "can only be", possible)
            gist = Clause(rest.subject(), "need" if rest.written else "be", labels(fillings))
            return Account(rest.subject(), [Phrase(*rest.demand(), ":", labels(fillings))], result, gist=gist)

        return Argument(rest.grounds([rest.layout.digits.domain] * len(rest.cells)), account, is_one_stroke=True)


def _partner(rest: Rest, index: int, digit: int) -> int:
    """Of two free cells: what the other must be, if the one at this index is the digit."""
    return (rest.total - rest.terms.weights[index] * digit) * rest.terms.weights[1 - index]


def _partner_digits(rest: Rest, index: int, mask: int) -> int:
    partners = 0
    for digit in bits(mask & rest.usable):
        partner = _partner(rest, index, digit)
        if partner > 0 and (partner != digit or not rest.terms.apart):
            partners |= 1 << partner
    return partners & rest.layout.digits.domain & rest.usable


def _partners(state: State, rest: Rest) -> Iterator[Finding]:
    """Each digit of one cell needs just one in the other, so there is no list to go through."""
    masks = rest.candidates(state)
    for index, cell in enumerate(rest.cells):
        left = masks[index] & _partner_digits(rest, 1 - index, masks[1 - index])
        if facts := news(state, [cell], [left], writes_singles=True):
            yield Finding(facts, partial(_argue_partners, rest, index), Load(facts=rest.facts))


def _argue_partners(rest: Rest, index: int, state: State, wanted: Sequence[Fact]) -> Argument:
    digits, cell, other = rest.layout.digits, rest.cells[index], rest.cells[1 - index]

    def follows(masks: Sequence[int]) -> bool:
        return implies({cell: masks[index] & _partner_digits(rest, 1 - index, masks[1 - index])}, wanted)

    masks = loosest_marks(state, rest.cells, follows)

    def account(shown: Sequence[Fact]) -> Account:
        result, partner = digits.stating(shown), digits.at([other], BLOCKER)
        if is_placement(shown[0]):
            marks = stating_marks(digits, rest.cells, masks, rest.usable)
            digit = value_of(shown[0])
            terms = [_partner(rest, index, digit)]
            terms.insert(index, digit)
            left = Clause("which", "leave", rest.terms.written(terms))
            return Account(rest.subject(), [*rest.demand(), Phrase(marks, ",", left) if marks else ""], result)
        gone = sorted(map(value_of, shown))
        needs = listing([_partner(rest, index, digit) for digit in gone], "or")
        supposed = Phrase(listing(gone, "or"), "in", digits.where([cell], TARGET))
        reason = Phrase(supposed, "would need", needs, "in", partner, ", which it can't be")
        gist = Phrase("in", rest.subject(), ",", Clause(partner, "can't be", needs), ", so", result)
        is_brief = bool(rest.whole.noun) and not rest.written
        return Account(rest.subject(), [*rest.demand(), reason], result, gist=gist if is_brief else None)

    return Argument(rest.grounds(masks) + Grounds(pencilled(state, rest.cells, masks)), account)


def _argue_last(rest: Rest, state: State, _: Sequence[Fact]) -> Argument:
    def account(shown: Sequence[Fact]) -> Account:
        digits, subject = rest.layout.digits, rest.subject()
        if not rest.whole.noun:
            return Account(subject, rest.demand(), digits.stating(shown), link=None)
        cell = digits.where(rest.cells, TARGET)
        if not rest.written:
            alone = Phrase(cell, "is", subject.called(f"a {rest.whole.noun} by itself"))
            return Account(subject, [alone], Clause(cell, "be", rest.total))
        return Account(
            subject,
            [Clause(cell, "be", "the last cell of", subject)],
            Clause(cell, "be", rest.subtraction()),
            gist=Clause(cell, "complete", subject.called(f"its {rest.whole.noun}"), ":", rest.subtraction()),
        )

    return Argument(rest.grounds_of_total(), account)


def _out_of_bounds(state: State, rest: Rest, masks: Sequence[int]) -> Iterator[Finding]:
    load = Load(facts=rest.facts)
    for index, room in enumerate(room_for_each(rest.total, rest.terms.weights, masks)):
        cell = rest.cells[index]
        digits = bits(state.candidates[cell])
        if too_low := [lacks(cell, digit) for digit in digits if digit < room.least]:
            yield Finding(too_low, partial(_argue_bound, rest, masks, index, is_least=True), load)
        elif too_high := [lacks(cell, digit) for digit in digits if digit > room.most]:
            yield Finding(too_high, partial(_argue_bound, rest, masks, index, is_least=False), load)


def _argue_bound(
    rest: Rest, masks: Sequence[int], index: int, state: State, _: Sequence[Fact], is_least: bool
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
        cells_by_bound: dict[str, list[int]] = {}
        for other, sign, limit in zip(rest.cells, signs, limits, strict=True):
            if other != cell:
                bound = "at most" if is_least == (sign == signs[index]) else "at least"
                cells_by_bound.setdefault(f"{bound} {limit}", []).append(other)
        bounds = Series(Clause(digits.at(cells, BLOCKER), "be", bound) for bound, cells in cells_by_bound.items())
        best = Phrase("even then, making", rest.total, "takes", rest.terms.written(limits, " "))
        result = Clause(digits.where([cell], TARGET), "be", "at least" if is_least else "at most", limits[index])
        return Account(rest.subject(), [*rest.demand(), bounds, best], result)

    return Argument(rest.grounds_of_total() + Grounds(pencilled(state, rest.cells, cited)), account)
