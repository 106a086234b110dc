"""Locked candidates: a digit that one house must put where it overlaps another leaves the rest of that other."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.english import sentence, sentences
from deduce.engine.facts import Fact, bits, lacks
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import Barred, removals, seen_by
from deduce.reasoning.distinct.houses import House


class _Overlap(NamedTuple):
    base: House
    cover: House
    shared: list[int]
    base_only: list[int]
    cover_only: list[int]


class LockedCandidates(Technique):
    def __init__(self, houses: Houses, bases: Sequence[str]) -> None:
        self._layout = layout = houses.layout
        self._overlaps = []
        for base in layout.of_kind(*bases):
            for cover in dict.fromkeys(house for cell in base.cells for house in layout.houses_of[cell]):
                shared = [cell for cell in base.cells if cell in cover.cells]
                if cover != base and len(shared) > 1:
                    base_only, cover_only = ([c for c in house.cells if c not in shared] for house in (base, cover))
                    self._overlaps.append(_Overlap(base, cover, shared, base_only, cover_only))

    def units(self) -> Sequence[Sequence[int]]:
        return [[*overlap.base.cells, *overlap.cover_only] for overlap in self._overlaps]

    def base(self, unit: int) -> House:
        return self._overlaps[unit].base

    def locked(self, state: State, unit: int) -> int:
        """The digits that are locked in the overlap, and that its cover has elsewhere."""
        _, _, shared, base_only, cover_only = self._overlaps[unit]
        candidates = state.candidates
        once = locked = 0
        for cell in shared:
            locked |= once & candidates[cell]
            once |= candidates[cell]
        for cell in base_only:
            if not locked:
                return 0
            locked &= ~candidates[cell]
        once = 0
        for cell in cover_only if locked else ():
            once |= candidates[cell]
        return locked & once

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        if not (locked := self.locked(state, unit)):
            return ()
        overlap, candidates, found = self._overlaps[unit], state.candidates, []
        for digit in bits(locked):
            gone = [lacks(cell, digit) for cell in overlap.cover_only if candidates[cell] >> digit & 1]
            found.append(Finding(gone, partial(self._argue, overlap, digit)))
        return found

    def _argue(self, overlap: _Overlap, digit: int, state: State, _: Sequence[Fact]) -> OldArgument:
        layout = self._layout
        places = [cell for cell in overlap.shared if state.candidates[cell] >> digit & 1]
        barred = Barred(layout, state, [cell for cell in overlap.base.cells if cell not in places], digit)

        def words(shown: Sequence[Fact]) -> OldWords:
            where = barred.leaving(f"only {layout.names(places, 'or')} for the {digit} of {overlap.base}")
            either = "either way" if len(places) == 2 else "in any of them"
            result = f"{either} it ~is the {digit} of {overlap.cover} too, so {removals(layout, shown)}"
            return OldWords(f"{sentence(where)} {sentence(result)}")

        return OldArgument(words, barred.premises, focus=places)


class CommonPeers(Technique):
    """The same argument where the places share no second house, as happens with regions and cages."""

    def __init__(self, houses: Houses) -> None:
        self._layout = houses.layout

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        layout, candidates = self._layout, state.candidates
        for house in layout.houses:
            free = [cell for cell in house.cells if state.placed[cell] == OPEN]
            for digit in layout.digits.values if free else ():
                if len(places := [cell for cell in free if candidates[cell] >> digit & 1]) > 1:
                    seeing = bits(layout.seeing_all(places))
                    if gone := [lacks(cell, digit) for cell in seeing if candidates[cell] >> digit & 1]:
                        yield Finding(gone, partial(self._argue, house, places, digit))

    def _argue(self, house: House, places: list[int], digit: int, state: State, _: Sequence[Fact]) -> OldArgument:
        layout = self._layout
        barred = Barred(layout, state, [cell for cell in house.cells if cell not in places], digit)

        def words(shown: Sequence[Fact]) -> OldWords:
            where = barred.leaving(f"only {layout.names(places, 'or')} for the {digit} of {house}")
            return OldWords(sentences(where, seen_by(layout, shown, len(places))))

        return OldArgument(words, barred.premises, focus=places)
