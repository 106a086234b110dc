"""What the fillings say of other cells: a digit that they all use is in none that sees all its places."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, Clause, Phrase
from deduce.reasoning.distinct.reasons import seeing_all
from deduce.reasoning.fillings.filling import Fillable, Filling, always_used, taken
from deduce.reasoning.fillings.listed import listed_for


def pointing(state: State, fillable: Fillable, fillings: Sequence[Filling]) -> Iterator[Finding]:
    """There must be at least one filling."""
    for digit in bits(always_used(fillings)):
        seeing = fillable.layout.seeing_all(_places(fillable, fillings, digit))
        if gone := removing(state, digit, bits(seeing)):
            yield Finding(gone, partial(_argue, fillable))


def removing(state: State, digit: int, cells: Iterable[int]) -> list[Fact]:
    return [lacks(cell, digit) for cell in cells if state.placed[cell] == OPEN and state.candidates[cell] >> digit & 1]


def _places(fillable: Fillable, fillings: Sequence[Filling], digit: int) -> list[int]:
    return [cell for cell, mask in zip(fillable.cells, taken(fillings), strict=True) if mask >> digit & 1]


def _argue(fillable: Fillable, state: State, wanted: Sequence[Fact]) -> Argument:
    layout, digit = fillable.layout, value_of(wanted[0])
    targets = [variable_of(fact) for fact in wanted]

    def follows(fillings: Sequence[Filling]) -> bool:
        seeing = layout.seeing_all(_places(fillable, fillings, digit))
        return bool(always_used(fillings) >> digit & 1) and all(seeing >> target & 1 for target in targets)

    listed = listed_for(state, fillable, follows)
    places = _places(fillable, listed.cases, digit)

    def account(shown: Sequence[Fact]) -> Account:
        there = Phrase("so", Clause("there", "be", a(digit), "in", layout.digits.at(places, PATTERN, "or")))
        return Account(listed.subject(), [*listed.opening(), there], seeing_all(layout, shown, len(places)), link="")

    return Argument(listed.grounds(wanted) + layout.sight_lines(targets, places), account)
