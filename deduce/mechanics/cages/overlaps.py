"""Where a cage and a house overlap, each can rule out something in the other."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.english import MOST_CASES, a, listing, sentences
from deduce.engine.facts import Fact, bits, lacks, union, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.cages.combining import agree, narrowed
from deduce.mechanics.cages.innies import odd_sums
from deduce.mechanics.cages.mechanic import Cages, OnSums
from deduce.mechanics.cages.sums import Rest, Sum, Ways, rest_of, ways_to_make
from deduce.mechanics.cages.telling import Telling
from deduce.mechanics.houses.reasons import Barred, seen_by
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.distinct.houses import House

_MOST_VETOES = 2


class _Listed(NamedTuple):
    whole: Sum
    rest: Rest
    ways: Ways


class _Overlapping(OnSums):
    """With `innies`, it takes the sums that houses leave over, and not the cages."""

    def __init__(self, cages: Cages, innies: bool = False) -> None:
        super().__init__(cages)
        self._cages = cages.sums
        if innies:
            self._sums = [odd for _, odd in odd_sums(cages) if not odd.subtracted]

    def units(self) -> Sequence[None]:
        return [None]

    def _lists(self, state: State, sums: Sequence[Sum]) -> Iterator[_Listed]:
        for whole in sums:
            rest = rest_of(whole, self._layout, state)
            ways = ways_to_make(rest, [state.candidates[cell] for cell in rest.cells]) if len(rest.cells) > 1 else None
            if ways and len(ways) <= MOST_CASES:
                yield _Listed(whole, rest, ways)

    def _telling(self, listed: _Listed, state: State, follows: Callable[[Ways], bool]) -> tuple[Telling, Ways]:
        whole, rest, _ = listed
        used = union(1 << state.placed[cell] for cell in whole.cells if cell not in rest.cells and not whole.story)

        def ways_with(masks: Sequence[int]) -> Ways:
            return ways_to_make(rest, [mask & ~used for mask in masks]) or {}

        masks = fewest_marks(state, rest.cells, lambda m: 0 < len(ways_with(m)) <= MOST_CASES and follows(ways_with(m)))
        return Telling(self._layout, whole, rest, state, masks), ways_with(masks)


def _places(rest: Rest, ways: Ways, digit: int) -> list[int]:
    return [cell for at, cell in enumerate(rest.cells) if any(takes[at] >> digit & 1 for takes in ways.values())]


class CagePointing(_Overlapping):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for listed in self._lists(state, self._sums):
            for digit in sorted(set.intersection(*map(set, listed.ways))):
                seeing = bits(self._layout.seeing_all(_places(listed.rest, listed.ways, digit)))
                if gone := [lacks(cell, digit) for cell in seeing if state.candidates[cell] >> digit & 1]:
                    yield Finding(gone, partial(self._argue, listed))

    def _argue(self, listed: _Listed, state: State, wanted: Sequence[Fact]) -> OldArgument:
        layout, digit = self._layout, value_of(wanted[0])

        def follows(ways: Ways) -> bool:
            seeing = bits(layout.seeing_all(_places(listed.rest, ways, digit)))
            return all(digit in digits for digits in ways) and {*wanted} <= {lacks(cell, digit) for cell in seeing}

        telling, ways = self._telling(listed, state, follows)
        places = _places(listed.rest, ways, digit)
        lines = [*telling.listed(ways), f"so there ~is {a(digit)} in {layout.names(places, 'or')}"]
        argument = telling.argument(lines)
        argument.words = lambda shown: OldWords(sentences(*lines, seen_by(layout, shown, len(places))))
        return argument


class _Veto(NamedTuple):
    """`cite` gives the reason, with its premises, clues and cells."""

    spoils: Callable[[Sequence[int]], bool]
    cite: Callable[[State], OldArgument]


class _Vetoing(_Overlapping):
    @abstractmethod
    def _vetoes(self, state: State, listed: _Listed, cages: Sequence[_Listed]) -> Iterator[_Veto]: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cages = list(self._lists(state, self._cages))
        for listed in cages if self._sums is self._cages else self._lists(state, self._sums):
            left, vetoes = listed.ways, list[_Veto]()
            for veto in self._vetoes(state, listed, cages) if len(left) > 1 else ():
                kept = {digits: takes for digits, takes in left.items() if not veto.spoils(digits)}
                if 0 < len(kept) < len(left) and len(vetoes) < _MOST_VETOES:
                    left, vetoes = kept, [*vetoes, veto]
                    if facts := narrowed(state, listed.rest, left):
                        yield Finding(facts, partial(self._argue, listed, vetoes))
                        break

    def _argue(self, listed: _Listed, vetoes: list[_Veto], state: State, wanted: Sequence[Fact]) -> OldArgument:
        def kept(ways: Ways, used: Sequence[_Veto]) -> Ways:
            return {digits: takes for digits, takes in ways.items() if not any(veto.spoils(digits) for veto in used)}

        if agree(listed.rest, kept(listed.ways, vetoes[-1:]), wanted):
            vetoes = vetoes[-1:]
        telling, ways = self._telling(listed, state, lambda ways: agree(listed.rest, kept(ways, vetoes), wanted))
        lines, reasons = telling.listed(ways), [veto.cite(state) for veto in vetoes]
        for veto, reason in zip(vetoes, reasons, strict=True):
            lines.append(f"{reason.words(()).text}, which ~rules out {telling.ways(filter(veto.spoils, ways), 'and')}")
        premises, clues = (p for one in reasons for p in one.premises), (c for one in reasons for c in one.clues)
        argument = telling.argument([*lines, "so {}"], premises, clues)
        argument.nodes += tuple(cell for reason in reasons for cell in reason.nodes)
        return argument


class CageClaiming(_Vetoing):
    def _vetoes(self, state: State, listed: _Listed, cages: Sequence[_Listed]) -> Iterator[_Veto]:
        layout, cells = self._layout, listed.rest.cells
        for house in dict.fromkeys(house for cell in cells for house in layout.houses_of[cell]):
            elsewhere = union(state.candidates[cell] for cell in house.cells if cell not in cells)
            for digit in bits(layout.digits.domain & ~elsewhere):
                yield _Veto(partial(_lacks, digit), partial(self._cite, house, cells, digit))

    def _cite(self, house: House, cells: Sequence[int], digit: int, state: State) -> OldArgument:
        barred = Barred(self._layout, state, [cell for cell in house.cells if cell not in cells], digit)
        words = OldWords(barred.leaving(f"{house} no place for its {digit} but in these cells"))
        return OldArgument(lambda _: words, barred.premises)


def _lacks(digit: int, digits: Sequence[int]) -> bool:
    return digit not in digits


def _meets_all(sets: Sequence[Sequence[int]], digits: Sequence[int]) -> bool:
    return not any(set(digits).isdisjoint(other) for other in sets)


class CombinationClash(_Vetoing):
    """A combination can't take every digit of a cell that sees it, or one from every combination of such a cage."""

    def _vetoes(self, state: State, listed: _Listed, cages: Sequence[_Listed]) -> Iterator[_Veto]:
        seeing = self._layout.seeing_all(listed.rest.cells)
        for cell in bits(seeing):
            if state.placed[cell] == OPEN and len(digits := bits(state.candidates[cell])) <= len(listed.rest.cells):
                yield _Veto(partial(_meets_all, [[digit] for digit in digits]), partial(self._cite_cell, cell))
        for other in cages if not listed.whole.story else ():
            if all(seeing >> cell & 1 for cell in other.rest.cells):
                yield _Veto(partial(_meets_all, [*other.ways]), partial(self._cite_cage, other))

    def _cite_cell(self, cell: int, state: State) -> OldArgument:
        digits = listing(bits(state.candidates[cell]), "or")
        words = OldWords(f"{self._layout.name(cell)} sees these cells and ~needs {digits}")
        return OldArgument(lambda _: words, pencilled(state, [cell], [state.candidates[cell]]))

    def _cite_cage(self, other: _Listed, state: State) -> OldArgument:
        telling, ways = self._telling(other, state, lambda ways: ways.keys() == other.ways.keys())
        marks = f" ({telling.marks()})" * bool(telling.marks())
        words = OldWords(f"{other.whole.name} sees these cells and ~needs {telling.ways(ways)}{marks}")
        return OldArgument(lambda _: words, telling.premises, other.whole.clues)
