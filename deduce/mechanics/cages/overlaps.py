"""Where a cage and a house overlap, each can rule out something in the other."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.facts import bits
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Words
from deduce.mechanics.cages.innies import odd_sums
from deduce.mechanics.cages.mechanic import Cages, OnSums
from deduce.mechanics.cages.sums import CageSum, Rest, Sum
from deduce.reasoning.cases import Outcome
from deduce.reasoning.fillings.filling import Filling
from deduce.reasoning.fillings.inward import argue_vetoed, news_from
from deduce.reasoning.fillings.listed import Listed, listed_for
from deduce.reasoning.fillings.outward import pointing
from deduce.reasoning.fillings.vetoes import CellNeeds, HouseNeeds, Veto, digits_needed

_MOST_VETOES = 2


class _ShortList(NamedTuple):
    rest: Rest
    fillings: Sequence[Filling]


def _short_lists(state: State, sums: Sequence[Sum]) -> Iterator[_ShortList]:
    for whole in sums:
        rest = Rest(whole, state)
        if len(rest.cells) > 1 and (fillings := rest.fillings(rest.candidates(state))):
            yield _ShortList(rest, fillings)


class _Overlapping(OnSums):
    """With `innies`, it takes the sums that houses leave over, and not the cages."""

    def __init__(self, cages: Cages, innies: bool = False) -> None:
        super().__init__(cages)
        if innies:
            self._sums = [odd for odd in odd_sums(cages) if not odd.subtracted]

    def units(self) -> Sequence[None]:
        return [None]


class CagePointing(_Overlapping):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for rest, fillings in _short_lists(state, self._sums):
            yield from pointing(state, rest, fillings)


class _Vetoing(_Overlapping):
    """It strikes out combinations until those that are left agree on something."""

    @abstractmethod
    def _vetoes(self, state: State, rest: Rest, others: Sequence[_ShortList]) -> Iterator[Veto]: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lists = list(_short_lists(state, self._sums))
        for rest, fillings in lists:
            if len(fillings) == 1:
                continue
            used: list[Veto] = []
            for veto in self._vetoes(state, rest, lists):
                kept = [filling for filling in fillings if not veto.spoils(filling)]
                if not 0 < len(kept) < len(fillings):
                    continue
                fillings = kept
                used.append(veto)
                facts = news_from(state, rest, fillings)
                if facts:
                    yield Finding(facts, partial(argue_vetoed, rest, used))
                if facts or len(used) == _MOST_VETOES:
                    break


class CageClaiming(_Vetoing):
    def _vetoes(self, state: State, rest: Rest, others: Sequence[_ShortList]) -> Iterator[Veto]:
        anywhere = range(len(rest.cells))
        for house in dict.fromkeys(house for cell in rest.cells for house in rest.layout.houses_of[cell]):
            for digit in digits_needed(state, rest, house):
                yield HouseNeeds(rest, house, digit, anywhere)


class CombinationClash(_Vetoing):
    """A combination can't take every digit of a cell that sees it, or one from every combination of such a cage."""

    def _vetoes(self, state: State, rest: Rest, others: Sequence[_ShortList]) -> Iterator[Veto]:
        seeing = rest.layout.seeing_all(rest.cells)
        for cell in bits(seeing):
            if state.placed[cell] == OPEN and state.candidates[cell].bit_count() <= len(rest.cells):
                yield CellNeeds(rest, cell, state.candidates[cell])
        if isinstance(rest.whole, CageSum):
            for other in others:
                if all(seeing >> cell & 1 for cell in other.rest.cells):
                    yield _CageNeeds(rest, other)


class _CageNeeds(Veto):
    """Another cage sees all of this one, and must keep one of its own combinations."""

    def __init__(self, rest: Rest, other: _ShortList) -> None:
        self._rest = rest
        self._other = other

    def spoils(self, filling: Filling) -> bool:
        return all(filling.uses & needed.uses for needed in self._other.fillings)

    def _listed(self, state: State) -> Listed:
        return listed_for(state, self._other.rest, lambda fillings: len(fillings) == len(self._other.fillings))

    def background(self, state: State) -> list[Words]:
        return self._listed(state).opening()

    def outcome(self, state: State, filling: Filling) -> Outcome:
        other = self._other.rest
        which = "each of its combinations" if len(self._other.fillings) > 1 else "its only combination"
        words = Clause(other.subject().playing(BLOCKER), "see", "a digit of", which)
        return Outcome(words, self._listed(state).grounds(()) + other.layout.sight_lines(self._rest.cells, other.cells))
