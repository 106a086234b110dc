"""Where a cage and a house overlap, each can rule out something in the other."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from deduce.engine.facts import bits
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, Clause, Words
from deduce.mechanics.cages.innies import odd_sums
from deduce.mechanics.cages.mechanic import OnSums
from deduce.mechanics.cages.sums import Listable, Rest, Summed
from deduce.reasoning.cases import Outcome
from deduce.reasoning.fillings.filling import Fillable, Filling
from deduce.reasoning.fillings.inward import fitting
from deduce.reasoning.fillings.listed import Listed, Telling, listing_of, telling_for
from deduce.reasoning.fillings.outward import pointing
from deduce.reasoning.fillings.refuting import misfits
from deduce.reasoning.fillings.vetoes import CellNeeds, Veto, house_needs

_MOST_VETOES = 2


def _short_lists(state: State, sums: Sequence[Listable]) -> Iterator[Listed]:
    for whole in sums:
        rest = whole.rest(state)
        if len(rest.cells) > 1 and (listed := listing_of(state, rest, rest.candidates(state))) and listed.sound:
            yield listed


class _Overlapping(Technique):
    """With `innies`, it takes the sums that houses leave over, and not the cages."""

    def __init__(self, cages: Summed, innies: bool = False) -> None:
        self.clues: Sequence[Listable] = cages.sums
        if innies:
            self.clues = [odd for odd in odd_sums(cages) if not odd.subtracted]

    def units(self) -> Sequence[None]:
        return [None]


class CagePointing(_Overlapping):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for listed in _short_lists(state, self.clues):
            yield from pointing(listed)


class CageRemainder(OnSums):
    """It tries each digit of a sum that has more than two free cells, but at most so many `cells`."""

    def __init__(self, cages: Summed, innies: bool = False, cells: int = 5) -> None:
        super().__init__(cages)
        self._most = cells
        if innies:
            self._sums = odd_sums(cages)

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        rest = Rest(self._sums[unit], state)
        return misfits(state, rest) if 2 < len(rest.cells) <= self._most else ()


class _Vetoing(_Overlapping):
    """It strikes out combinations until those that are left agree on something."""

    @abstractmethod
    def _vetoes(self, state: State, rest: Fillable, others: Sequence[Listed]) -> Iterator[Veto]: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lists = list(_short_lists(state, self.clues))
        for listed in lists:
            if len(listed.sound) > 1:
                yield from self._striking(listed, self._vetoes(state, listed.fillable, lists))

    def _striking(self, listed: Listed, vetoes: Iterable[Veto]) -> list[Finding]:
        used: list[Veto] = []
        for veto in vetoes:
            if veto.divides(listed.sound):
                narrower = Listed(listed.state, listed.fillable, listed.masks, listed.cases, [*used, veto])
                if not narrower.are_few:
                    continue
                listed, used = narrower, [*used, veto]
                if (found := [*fitting(listed, used)]) or len(used) == _MOST_VETOES:
                    return found
        return []


class CageClaiming(_Vetoing):
    def _vetoes(self, state: State, rest: Fillable, others: Sequence[Listed]) -> Iterator[Veto]:
        return house_needs(state, rest, rest.cells)


class CombinationClash(_Vetoing):
    """A combination can't take every digit of a cell that sees it, or one from every combination of such a cage."""

    def __init__(self, cages: Summed, innies: bool = False) -> None:
        super().__init__(cages, innies)
        self._are_cages = not innies

    def _vetoes(self, state: State, rest: Fillable, others: Sequence[Listed]) -> Iterator[Veto]:
        seeing = rest.layout.seeing_all(rest.cells)
        for cell in bits(seeing):
            if state.placed[cell] == OPEN and state.candidates[cell].bit_count() <= len(rest.cells):
                yield CellNeeds(rest, cell, state.candidates[cell])
        if self._are_cages:
            for other in others:
                if len(other.sound) == len(other.cases) and all(seeing >> cell & 1 for cell in other.fillable.cells):
                    yield _CageNeeds(rest, other)


class _CageNeeds(Veto):
    """Another cage sees all of this one, and must keep one of its own combinations."""

    def __init__(self, rest: Fillable, other: Listed) -> None:
        self._rest = rest
        self._other = other.fillable
        self._fillings = other.cases
        self.weight = len(other.cases)

    def spoils(self, filling: Filling) -> bool:
        return all(filling.uses & needed.uses for needed in self._fillings)

    def _telling(self, state: State) -> Telling:
        known = {filling.uses for filling in self._fillings}
        return telling_for(state, self._other, lambda listed: listed.told_to_keep(lambda case: case.uses in known))

    def background(self, state: State) -> list[Words]:
        return self._telling(state).reasons()

    def outcome(self, state: State, filling: Filling) -> Outcome:
        other = self._other
        which = "each of its combinations" if len(self._fillings) > 1 else "its only combination"
        words = Clause(other.subject().playing(BLOCKER), "see", "a digit of", which)
        return Outcome(words, self._telling(state).grounds + other.layout.sight_lines(self._rest.cells, other.cells))
