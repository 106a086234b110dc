"""Marks under which a clue can't be met: those on the board, or those that one supposed digit would leave."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a, counted
from deduce.engine.facts import Fact, bits, lacks, union, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Words, Would
from deduce.reasoning.citing import pencilled
from deduce.reasoning.digitsets import stating_marks
from deduce.reasoning.distinct.reasons import seeing_all
from deduce.reasoning.fillings.filling import Fillable
from deduce.reasoning.fillings.listed import Listed, Telling, least_marks
from deduce.reasoning.fillings.outward import removing

# Some of a fillable's cells, by their indexes.
Indexes = tuple[int, ...]


class Failure(NamedTuple):
    """What goes wrong. The first of its `reasons` follows on from "if..." or "but"."""

    reasons: Sequence[Words]
    grounds: Grounds


class _Refutation(NamedTuple):
    load: Load
    failure: Callable[[], Failure]


def refute(state: State, fillable: Fillable, masks: Sequence[int]) -> _Refutation | None:
    """By plain arithmetic if that will do, or else by a fault in each of a few fillings."""
    if not all(masks):
        return None
    if obstacle := fillable.obstacle(masks):
        load = Load(cases=obstacle.cases, facts=fillable.facts)
        return _Refutation(load, lambda: Failure([obstacle.words()], fillable.grounds(masks)))
    fillings = fillable.fillings(masks)
    if not fillings or not all(fillable.deal(filling).fault for filling in fillings):
        return None
    listed = Listed(state, fillable, masks, fillings)
    told = [deal.fault for deal in listed.deals]

    def failure() -> Failure:
        telling = Telling(listed, told)
        reasons = telling.failures(are_named=len(fillings) > 1)
        if len(fillings) > 1:
            reasons.insert(0, Clause("that", "leave", counted(len(fillings), "way")))
        elif fillings[0].label:
            reasons.insert(0, Clause("that", "leave", fillable.naming(fillings)))
        return Failure(reasons, fillable.grounds(masks) + telling.of_moves)

    moves = listed.load_of(told)
    return _Refutation(moves, failure) if moves else None


class _Refuted:
    """A refutation of the marks as they would be after some `change`, under the fewest of them that will do."""

    def __init__(self, state: State, fillable: Fillable, change: Callable[[Sequence[int]], list[int]]) -> None:
        def weigh(masks: Sequence[int]) -> Load | None:
            found = refute(state, fillable, change(masks))
            return found.load if found else None

        self.masks = least_marks(state, fillable, weigh)
        refutation = refute(state, fillable, change(self.masks))
        assert refutation is not None
        self.reasons, grounds = refutation.failure()
        self.grounds = grounds + Grounds(pencilled(state, fillable.cells, self.masks))
        self.marks = stating_marks(fillable.layout.digits, fillable.cells, self.masks, fillable.usable)

    def supposing(self, supposition: Words) -> list[Words]:
        first, *rest = self.reasons
        return [self.marks or "", Phrase(supposition, ",", Would(first)), *rest]


def unfillable(state: State, fillable: Fillable) -> Iterator[Finding]:
    """A contradiction, if a short one shows."""
    if refute(state, fillable, fillable.candidates(state)):
        yield Finding((), partial(_argue_unfillable, fillable))


def _argue_unfillable(fillable: Fillable, state: State, _: Sequence[Fact]) -> Argument:
    refuted = _Refuted(state, fillable, list)

    def account(_: Sequence[Fact]) -> Account:
        *earlier, demand = fillable.demand()
        first, *rest = refuted.reasons
        if refuted.marks:
            return Account(fillable.subject(), [*earlier, Phrase(demand, ", but", refuted.marks), first, *rest])
        return Account(fillable.subject(), [*earlier, Phrase(demand, ", but", first), *rest])

    return Argument(refuted.grounds, account)


def unmet(fillable: Fillable, state: State, grounds: Grounds) -> Argument:
    """A contradiction: by these `grounds`, the one digit that each cell has does not meet the demand."""
    masks = fillable.candidates(state)

    def account(_: Sequence[Fact]) -> Account:
        *earlier, demand = fillable.demand()
        marks = stating_marks(fillable.layout.digits, fillable.cells, masks)
        return Account(fillable.subject(), [*earlier, Phrase(demand, ", but", marks)])

    return Argument(grounds + Grounds(pencilled(state, fillable.cells, masks)), account)


def misfits(state: State, fillable: Fillable) -> Iterator[Finding]:
    """Each digit with which one of the fillable's own cells would leave the others no way to finish."""
    masks = fillable.candidates(state)
    for index, cell in enumerate(fillable.cells):
        if masks[index].bit_count() > 1:
            for digit in bits(masks[index] & fillable.usable):
                if found := refute(state, fillable, _with(digit, index, masks)):
                    yield Finding([lacks(cell, digit)], partial(_argue_misfit, fillable, index), found.load)


def _with(digit: int, index: int, masks: Sequence[int]) -> list[int]:
    return [*masks[:index], 1 << digit, *masks[index + 1 :]]


def _argue_misfit(fillable: Fillable, index: int, state: State, wanted: Sequence[Fact]) -> Argument:
    digits, digit = fillable.layout.digits, value_of(wanted[0])
    refuted = _Refuted(state, fillable, partial(_with, digit, index))

    def account(shown: Sequence[Fact]) -> Account:
        supposition = Phrase("if", digits.where([fillable.cells[index]], TARGET), "were", digit)
        reasons = [*fillable.demand(), *refuted.supposing(supposition)]
        return Account(fillable.subject(), reasons, digits.stating(shown))

    return Argument(refuted.grounds, account)


def blocked(state: State, fillable: Fillable, onlookers: Mapping[Indexes, Sequence[int]]) -> Iterator[Finding]:
    """Each digit that the fillable can't do without in the cells that some `onlookers` see."""
    masks = fillable.candidates(state)
    fillings = fillable.fillings(masks)
    if not fillings:
        return
    standing = [deal.takes for deal in map(fillable.deal, fillings) if not deal.fault]
    for seen, cells in onlookers.items():
        digits = 0
        for cell in cells:
            if state.placed[cell] == OPEN:
                digits |= state.candidates[cell]
        # A filling can need a digit in those cells only if it allows it there.
        for takes in standing:
            digits &= union(takes[index] for index in seen)
        for digit in bits(digits):
            if found := refute(state, fillable, _without(digit, seen, masks)):
                yield Finding(removing(state, digit, cells), partial(_argue_blocked, fillable, seen), found.load)


def _without(digit: int, seen: Indexes, masks: Sequence[int]) -> list[int]:
    return [mask & ~(1 << digit) if index in seen else mask for index, mask in enumerate(masks)]


def _argue_blocked(fillable: Fillable, seen: Indexes, state: State, wanted: Sequence[Fact]) -> Argument:
    layout, digit = fillable.layout, value_of(wanted[0])
    refuted = _Refuted(state, fillable, partial(_without, digit, seen))
    places = [fillable.cells[index] for index in seen if refuted.masks[index] >> digit & 1]

    def account(shown: Sequence[Fact]) -> Account:
        supposition = Phrase("if there were no", digit, "in", layout.digits.at(places, PATTERN, "or"))
        reasons = [*fillable.demand(), *refuted.supposing(supposition), f"so one of those is {a(digit)}"]
        return Account(fillable.subject(), reasons, seeing_all(layout, shown, len(places)), link="")

    return Argument(refuted.grounds + layout.sight_lines(map(variable_of, wanted), places), account)
