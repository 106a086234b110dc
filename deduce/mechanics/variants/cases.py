"""Techniques that go through the few fillings of one clue."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from deduce.engine.facts import bits, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.variants.mechanic import Variants
from deduce.reasoning.fillings.filling import Fillable
from deduce.reasoning.fillings.inward import fitting
from deduce.reasoning.fillings.listed import Listed, listing_of
from deduce.reasoning.fillings.outward import pointing
from deduce.reasoning.fillings.refuting import Indexes, blocked, misfits, unfillable
from deduce.reasoning.fillings.vetoes import CellNeeds, Veto, house_needs
from deduce.reasoning.remembering import Remembering


class _OnFillings(Technique):
    def __init__(self, kinds: Collection[str], variants: Variants, coarse: bool = False) -> None:
        self._layout = variants.layout
        self._clues: list[Fillable] = [clue.coarsely if coarse else clue for clue in variants.of_kind(kinds)]


class Fit(_OnFillings, Remembering):
    def units(self) -> Sequence[Sequence[int]]:
        return [clue.cells for clue in self._clues]

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        clue = self._clues[unit]
        listed = listing_of(state, clue, clue.candidates(state))
        if listed is None:
            return ()
        return fitting(listed) if listed.sound else unfillable(state, clue)


class Misfit(Fit):
    """It tries each digit of a clue that has at most so many free `cells`."""

    def __init__(self, variants: Variants, cells: int = 5) -> None:
        super().__init__(("arrow", "sum", "ends", "sandwich", "x-sum", "skyscrapers"), variants)
        self._most = cells

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        clue = self._clues[unit]
        free = sum(state.placed[cell] == OPEN for cell in clue.cells)
        return misfits(state, clue) if 1 < free <= self._most else ()


class _Outward(_OnFillings):
    """It looks beyond the clue's own cells, but not from the many pairs of a rule for the whole grid."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        kinds = ("dot", "arrow", "sum", "renban", "ends", "full-lockout", "quadruple", "twin")
        super().__init__(kinds, variants, coarse)

    def units(self) -> Sequence[Sequence[int]]:
        return [bits(union(self._layout.sees[cell] | 1 << cell for cell in clue.cells)) for clue in self._clues]


class ForcedDigit(_Outward):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        if listed := listing_of(state, clue, clue.candidates(state)):
            yield from pointing(listed)


class CaseClash(_Outward):
    """A filling is out if it would leave a house no place for a digit, or a cell that sees it no digit."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        listed = listing_of(state, clue, clue.candidates(state))
        if listed is None or len(listed.sound) <= 1:
            return
        for veto in self._vetoes(state, clue):
            if veto.divides(listed.sound):
                yield from fitting(Listed(state, clue, listed.masks, listed.cases, [veto]), [veto])

    def _vetoes(self, state: State, clue: Fillable) -> Iterator[Veto]:
        layout = self._layout
        free = [cell for cell in clue.cells if state.placed[cell] == OPEN]
        yield from house_needs(state, clue, free)
        for cell in bits(union(layout.sees[cell] for cell in free)):
            has_few = state.candidates[cell].bit_count() <= len(free)
            if has_few and state.placed[cell] == OPEN and cell not in clue.cells:
                yield CellNeeds(clue, cell, state.candidates[cell])


class BlockedClue(_OnFillings):
    """A cell outside a clue can't take a digit from so many of its cells that no filling is left."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        super().__init__(("quadruple", "cycle", "whisper", "ends", "arrow", "sum", "renban"), variants, coarse)
        self._onlookers = [self._by_what_they_see(clue) for clue in self._clues]

    def _by_what_they_see(self, clue: Fillable) -> dict[Indexes, list[int]]:
        onlookers: dict[Indexes, list[int]] = {}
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
        return blocked(state, clue, self._onlookers[unit])
