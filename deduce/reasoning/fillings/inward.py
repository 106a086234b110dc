"""What the fillings say of their own cells: a cell has only the digits that one of them gives it."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.reasoning.citing import needed
from deduce.reasoning.digitsets import highest
from deduce.reasoning.fillings.filling import Fillable, Filling, taken
from deduce.reasoning.fillings.listed import MOST_MOVES, Listed, Told, listing_of, telling_for
from deduce.reasoning.fillings.vetoes import Veto

# How many more moves are worth telling, to write a digit in.
_WORTH_OF_A_DIGIT = 2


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


def fitting(listed: Listed, vetoes: Sequence[Veto] = ()) -> Iterator[Finding]:
    """The conclusion that takes the fewest moves to tell, with all else that those moves show."""
    state, fillable = listed.state, listed.fillable
    if not listed.sound:
        return
    takes = [union(column) for column in zip(*(fillable.deal(case).takes for case in listed.sound), strict=True)]
    facts = news(state, fillable.cells, takes, fillable.writes_singles)
    if not facts:
        return
    told = _shortest(listed, facts, takes)
    if load := listed.load_of(told):
        yield Finding(news_from(state, fillable, listed.left_by(told)), partial(_argue, fillable, vetoes), load)


def _shortest(listed: Listed, facts: Sequence[Fact], takes: Sequence[int]) -> Told:
    placements = [fact for fact in facts if is_placement(fact)]
    pairs = zip(listed.fillable.cells, listed.masks, takes, strict=True)
    removals = [lacks(cell, digit) for cell, mask, kept in pairs for digit in bits(mask & ~kept)]
    best: tuple[int, Told] | None = None
    for fact in [*placements, *removals]:
        told = listed.told_for([fact])
        assert told is not None
        length = listed.length(told)
        cost = length - _WORTH_OF_A_DIGIT if is_placement(fact) and length <= MOST_MOVES else length
        if best is None or cost < best[0]:
            best = cost, told
        if cost <= 0 and not is_placement(fact):
            break
    assert best is not None
    return best[1]


def _argue(fillable: Fillable, vetoes: Sequence[Veto], state: State, wanted: Sequence[Fact]) -> Argument:
    def length(chosen: Sequence[Veto]) -> float:
        listed = listing_of(state, fillable, fillable.candidates(state), chosen)
        told = listed and listed.told_for(wanted)
        return listed.length(told) if listed and told else inf

    fewest = needed(vetoes, lambda fewer: length(fewer) <= length(vetoes))
    telling = telling_for(state, fillable, lambda listed: listed.told_for(wanted), fewest)

    def account(shown: Sequence[Fact]) -> Account:
        result = telling.listed.result(shown)
        return Account(fillable.subject(), telling.reasons(), result, gist=fillable.gist(telling.left))

    argument = Argument(telling.grounds, account, is_one_stroke=not telling.grounds.premises)
    argument.cases = telling.listed.weighed
    return argument
