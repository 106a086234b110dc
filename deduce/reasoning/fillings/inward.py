"""What the fillings say of their own cells: a cell has only the digits that one of them gives it."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import Clause, Phrase, Words
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import fewest_marks, needed, pencilled
from deduce.reasoning.digitsets import highest, stating_marks
from deduce.reasoning.fillings.filling import Fillable, Filling, always_used, taken
from deduce.reasoning.fillings.listed import Listed, listed_for
from deduce.reasoning.fillings.vetoes import Veto


def news(state: State, cells: Sequence[int], takes: Sequence[int], writes_singles: bool = False) -> list[Fact]:
    """If the cells can take only these. Where one digit is left it is written in, and the removals can wait."""
    placements: dict[int, Fact] = {}
    removals: list[Fact] = []
    for cell, mask in zip(cells, takes, strict=True):
        if state.placed[cell] != OPEN:
            continue
        gone = state.candidates[cell] & ~mask
        if mask.bit_count() == 1 and mask & state.candidates[cell] and (gone or writes_singles):
            # One cell for each digit: if two that see each other are left the same one, the next step shows it.
            placements[mask] = has(cell, highest(mask))
        if gone:
            removals += [lacks(cell, digit) for digit in bits(gone)]
    return [*placements.values()] or removals


def news_from(state: State, fillable: Fillable, fillings: Sequence[Filling]) -> list[Fact]:
    return news(state, fillable.cells, taken(fillings), fillable.writes_singles)


def _give(fillable: Fillable, wanted: Sequence[Fact], vetoes: Sequence[Veto], fillings: Sequence[Filling]) -> bool:
    """Whether those that no veto spoils agree on the conclusions."""
    if vetoes:
        fillings = [filling for filling in fillings if not any(veto.spoils(filling) for veto in vetoes)]
    return bool(fillings) and implies(dict(zip(fillable.cells, taken(fillings), strict=True)), wanted)


def argue_fit(fillable: Fillable, state: State, wanted: Sequence[Fact]) -> Argument:
    listed = listed_for(state, fillable, partial(_give, fillable, wanted, ()))

    def account(shown: Sequence[Fact]) -> Account:
        reasons = listed.opening()
        if _is_only_place(listed, wanted):
            reasons.append(Clause("each", "have", a(value_of(wanted[0])), ", with only one place for it"))
        return Account(listed.subject(), reasons, listed.result(shown), gist=fillable.gist(listed.cases))

    return Argument(listed.grounds(wanted), account)


def _is_only_place(listed: Listed, wanted: Sequence[Fact]) -> bool:
    """Whether it writes a digit that several fillings all have, in the one cell that can take it."""
    if len(wanted) != 1 or not is_placement(wanted[0]) or len(listed.cases) == 1:
        return False
    bit = 1 << value_of(wanted[0])
    return bool(always_used(listed.cases) & bit) and sum(bool(mask & bit) for mask in listed.masks) == 1


def argue_vetoed(fillable: Fillable, vetoes: Sequence[Veto], state: State, wanted: Sequence[Fact]) -> Argument:
    fillings = fillable.fillings(fillable.candidates(state)) or ()
    vetoes = needed(vetoes, lambda fewer: _give(fillable, wanted, fewer, fillings))
    return listed_for(state, fillable, partial(_give, fillable, wanted, vetoes), vetoes).argument(wanted)


def argue_no_filling(fillable: Fillable, state: State, _: Sequence[Fact]) -> Argument:
    masks = fewest_marks(state, fillable.cells, lambda masks: fillable.fillings(masks) == [])
    return unmet(fillable, state, masks, fillable.grounds(masks))


def unmet(fillable: Fillable, state: State, masks: Sequence[int], grounds: Grounds) -> Argument:
    """A contradiction: by these `grounds`, the demand can't be met with these candidates."""

    def account(_: Sequence[Fact]) -> Account:
        *earlier, demand = fillable.demand()
        marks = stating_marks(fillable.layout.digits, fillable.cells, masks, fillable.usable)
        trouble: Words = Clause("nothing", "fit")
        if marks:
            is_full = all(mask.bit_count() == 1 for mask in masks)
            trouble = marks if is_full else Phrase(marks, ", so", trouble)
        return Account(fillable.subject(), [*earlier, Phrase(demand, ", but", trouble)])

    return Argument(grounds + Grounds(pencilled(state, fillable.cells, masks)), account)
