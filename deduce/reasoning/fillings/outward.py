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
from deduce.reasoning.fillings.listed import Listed, Told, telling_for


def pointing(listed: Listed) -> Iterator[Finding]:
    if not listed.sound:
        return
    fillable = listed.fillable
    for digit in bits(always_used(listed.sound)):
        seeing = fillable.layout.seeing_all(_places(fillable, listed.sound, digit))
        if gone := removing(listed.state, digit, bits(seeing)):
            told = _told(gone, listed)
            if told is not None and (load := listed.load_of(told)):
                yield Finding(gone, partial(_argue, fillable), load)


def _told(wanted: Sequence[Fact], listed: Listed) -> Told | None:
    """A filling must use the digit, and only in cells that the targets all see."""
    fillable, digit = listed.fillable, value_of(wanted[0])
    seen = fillable.layout.seeing_all(map(variable_of, wanted))

    def suits(filling: Filling) -> bool:
        is_seen = all(seen >> place & 1 for place in _places(fillable, [filling], digit))
        return is_seen and bool(filling.uses >> digit & 1)

    return listed.told_to_keep(suits)


def removing(state: State, digit: int, cells: Iterable[int]) -> list[Fact]:
    return [lacks(cell, digit) for cell in cells if state.placed[cell] == OPEN and state.candidates[cell] >> digit & 1]


def _places(fillable: Fillable, fillings: Sequence[Filling], digit: int) -> list[int]:
    return [cell for cell, mask in zip(fillable.cells, taken(fillings), strict=True) if mask >> digit & 1]


def _argue(fillable: Fillable, state: State, wanted: Sequence[Fact]) -> Argument:
    layout, digit = fillable.layout, value_of(wanted[0])
    telling = telling_for(state, fillable, partial(_told, wanted))
    places = _places(fillable, telling.left, digit)

    def account(shown: Sequence[Fact]) -> Account:
        there = Phrase("so", Clause("there", "be", a(digit), "in", layout.digits.at(places, PATTERN, "or")))
        return Account(fillable.subject(), [*telling.reasons(), there], seeing_all(layout, shown, len(places)), link="")

    return Argument(telling.grounds + layout.sight_lines(map(variable_of, wanted), places), account)
