"""Techniques that go through the few fillings of one clue."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause
from deduce.mechanics.variants.mechanic import Variants
from deduce.reasoning.citing import fewest_marks
from deduce.reasoning.distinct.reasons import seeing_all
from deduce.reasoning.fillings.filling import Fillable
from deduce.reasoning.fillings.inward import argue_fit, argue_no_filling, argue_vetoed, news_from
from deduce.reasoning.fillings.listed import Listed
from deduce.reasoning.fillings.outward import pointing, removing
from deduce.reasoning.fillings.vetoes import CellNeeds, HouseNeeds, Veto, digits_needed


class _OnFillings(Technique):
    def __init__(self, kinds: Collection[str], variants: Variants, coarse: bool = False) -> None:
        self._layout = variants.layout
        self._clues: list[Fillable] = [clue.coarsely if coarse else clue for clue in variants.of_kind(kinds)]


class Fit(_OnFillings):
    def units(self) -> Sequence[Sequence[int]]:
        return [clue.cells for clue in self._clues]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        fillings = clue.fillings(clue.candidates(state))
        if fillings == []:
            yield Finding((), partial(argue_no_filling, clue))
        elif fillings and (facts := news_from(state, clue, fillings)):
            yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: Fillable, state: State, wanted: Sequence[Fact]) -> Argument:
        argument = argue_fit(clue, state, wanted)
        argument.is_one_stroke = not argument.grounds.premises
        return argument


class _Outward(_OnFillings):
    """It looks beyond the clue's own cells, but not from the many pairs of a rule for the whole grid."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        super().__init__(("dot", "arrow", "sum", "renban", "ends", "quadruple", "twin"), variants, coarse)

    def units(self) -> Sequence[Sequence[int]]:
        return [bits(union(self._layout.sees[cell] | 1 << cell for cell in clue.cells)) for clue in self._clues]


class ForcedDigit(_Outward):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        if fillings := clue.fillings(clue.candidates(state)):
            yield from pointing(state, clue, fillings)


class CaseClash(_Outward):
    """A filling is out if it would leave a house no place for a digit, or a cell that sees it no digit."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        fillings = clue.fillings(clue.candidates(state))
        if not fillings or len(fillings) == 1:
            return
        for veto in self._vetoes(state, clue):
            kept = [filling for filling in fillings if not veto.spoils(filling)]
            if 0 < len(kept) < len(fillings) and (facts := news_from(state, clue, kept)):
                yield Finding(facts, partial(argue_vetoed, clue, [veto]))

    def _vetoes(self, state: State, clue: Fillable) -> Iterator[Veto]:
        layout = self._layout
        free = [cell for cell in clue.cells if state.placed[cell] == OPEN]
        for house in dict.fromkeys(house for cell in free for house in layout.houses_of[cell]):
            inside = [index for index, cell in enumerate(clue.cells) if cell in house.cells]
            for digit in digits_needed(state, clue, house):
                yield HouseNeeds(clue, house, digit, inside)
        for cell in bits(union(layout.sees[cell] for cell in free)):
            has_few = state.candidates[cell].bit_count() <= len(free)
            if has_few and state.placed[cell] == OPEN and cell not in clue.cells:
                yield CellNeeds(clue, cell, state.candidates[cell])


# Some of a clue's cells, by their indexes.
_Seen = tuple[int, ...]


class BlockedClue(_OnFillings):
    """A cell outside a clue can't take a digit from so many of its cells that no filling is left."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        super().__init__(("quadruple", "cycle", "whisper", "ends", "arrow", "sum", "renban"), variants, coarse)
        self._onlookers = [self._by_what_they_see(clue) for clue in self._clues]

    def _by_what_they_see(self, clue: Fillable) -> dict[_Seen, list[int]]:
        onlookers: dict[_Seen, list[int]] = {}
        for cell, peers in self._layout.sees.items():
            seen = tuple(index for index, own in enumerate(clue.cells) if peers >> own & 1)
            if len(seen) > 1 and cell not in clue.cells:
                onlookers.setdefault(seen, []).append(cell)
        return onlookers

    def units(self) -> Sequence[Sequence[int]]:
        return [
            [*clue.cells, *(cell for cells in onlookers.values() for cell in cells)]
            for clue, onlookers in zip(self._clues, self._onlookers, strict=True)
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        masks = clue.candidates(state)
        fillings = clue.fillings(masks)
        if not fillings:
            return
        for seen, cells in self._onlookers[unit].items():
            # A filling can need a digit in those cells only if it allows it there.
            digits = union(state.candidates[cell] for cell in cells if state.placed[cell] == OPEN)
            for filling in fillings:
                digits &= union(filling.takes[index] for index in seen)
            for digit in bits(digits):
                if clue.fillings(_without(digit, seen, masks)) == []:
                    yield Finding(removing(state, digit, cells), partial(self._argue, clue, seen))

    def _argue(self, clue: Fillable, seen: _Seen, state: State, wanted: Sequence[Fact]) -> Argument:
        layout, digit = self._layout, value_of(wanted[0])

        def follows(masks: Sequence[int]) -> bool:
            return bool(clue.fillings(masks)) and clue.fillings(_without(digit, seen, masks)) == []

        masks = fewest_marks(state, clue.cells, follows)
        listed = Listed(state, clue, masks)
        places = [clue.cells[index] for index in seen if masks[index] >> digit & 1]

        def account(shown: Sequence[Fact]) -> Account:
            which = "each" if len(listed.cases) > 1 else "that"
            needs = Clause(which, "need", a(digit), "in", layout.digits.at(places, PATTERN, "or"))
            return Account(clue.subject(), [*listed.opening(), needs], seeing_all(layout, shown, len(places)), link="")

        blocking = clue.grounds(_without(digit, seen, masks)) + layout.sight_lines(map(variable_of, wanted), places)
        return Argument(listed.grounds(wanted) + blocking, account)


def _without(digit: int, seen: _Seen, masks: Sequence[int]) -> list[int]:
    return [mask & ~(1 << digit) if index in seen else mask for index, mask in enumerate(masks)]
