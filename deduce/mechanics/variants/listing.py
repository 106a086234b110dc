"""Techniques that go through the few cases of one clue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import compress

from deduce.engine.english import a, sentences
from deduce.engine.facts import Fact, bits, is_placement, lacks, union, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.houses.reasons import seen_by
from deduce.mechanics.variants.clue import Case, Clue
from deduce.mechanics.variants.mechanic import OnClues, Variants
from deduce.mechanics.variants.telling import gives, known, leaving, loosened, narrowing, outcome
from deduce.reasoning.citing import fewest_marks, pencilled


def taken(cases: Sequence[Case]) -> list[int]:
    return [*map(union, zip(*(case.takes for case in cases), strict=True))]


class _OnCases(OnClues):
    def __init__(self, kinds: Iterable[str], variants: Variants, coarse: bool = False) -> None:
        super().__init__(variants, kinds)
        self._coarse = coarse

    def _cited(
        self, clue: Clue, state: State, follows: Callable[[list[Case]], bool]
    ) -> tuple[OldArgument, list[Case], list[str]]:
        """The fewest marks that leave cases with this property; those cases; and the sentences that list them."""

        def is_enough(masks: Sequence[int]) -> bool:
            cases = clue.cases(masks, self._coarse)
            return bool(cases and follows(cases))

        masks = fewest_marks(state, clue.cells, is_enough)
        most = len(clue.cases(masks, self._coarse) or ())
        masks = loosened(
            state, clue.cells, masks, lambda own: is_enough(own) and len(clue.cases(own, self._coarse) or ()) <= most
        )
        cases = clue.cases(masks, self._coarse) or []
        lines = [clue.rule, leaving(known(self._layout, clue.cells, masks), cases)]

        def words(shown: Sequence[Fact]) -> OldWords:
            return OldWords(sentences(*lines, f"so {outcome(self._layout, shown)}"))

        return OldArgument(words, pencilled(state, clue.cells, masks), [clue.id]), cases, lines


class Fit(_OnCases):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        cases = clue.cases(self._masks(clue, state), self._coarse)
        if cases == []:
            yield Finding((), partial(self._argue_no_case, clue, self._coarse))
        elif cases and (facts := narrowing(state, clue.cells, taken(cases))):
            yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: Clue, state: State, wanted: Sequence[Fact]) -> OldArgument:
        argument, cases, lines = self._cited(clue, state, lambda cases: gives(clue.cells, taken(cases), wanted))
        digit = value_of(wanted[0])
        is_only_place = is_placement(wanted[0]) and sum(mask >> digit & 1 for mask in taken(cases)) == 1
        if len(wanted) == 1 < len(cases) and is_only_place and all(case.uses >> digit & 1 for case in cases):
            lines.append(f"each ~has {a(digit)}, with only one place for it")
        argument.is_one_stroke = not argument.premises
        return argument


class Outward(_OnCases):
    """It looks beyond the clue's own cells, but not from the many pairs of a rule for the whole grid."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        super().__init__(("dot", "arrow", "sum", "renban", "ends", "quadruple", "twin"), variants, coarse)

    def units(self) -> Sequence[Sequence[int]]:
        return [bits(union(self._layout.sees[cell] | 1 << cell for cell in clue.cells)) for clue in self._clues]


class ForcedDigit(Outward):
    def _places(self, clue: Clue, cases: Sequence[Case], digit: int) -> list[int]:
        return [cell for cell, mask in zip(clue.cells, taken(cases), strict=True) if mask >> digit & 1]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        cases = clue.cases(self._masks(clue, state), self._coarse)
        for digit in bits(~union(~case.uses for case in cases)) if cases else ():
            seeing = bits(self._layout.seeing_all(self._places(clue, cases or (), digit)))
            if gone := [
                lacks(c, digit) for c in seeing if state.candidates[c] >> digit & 1 and state.placed[c] == OPEN
            ]:
                yield Finding(gone, partial(self._argue, clue))

    def _argue(self, clue: Clue, state: State, wanted: Sequence[Fact]) -> OldArgument:
        layout, digit = self._layout, value_of(wanted[0])

        def follows(cases: list[Case]) -> bool:
            seeing = {lacks(cell, digit) for cell in bits(layout.seeing_all(self._places(clue, cases, digit)))}
            return all(case.uses >> digit & 1 for case in cases) and seeing.issuperset(wanted)

        argument, cases, lines = self._cited(clue, state, follows)
        places = self._places(clue, cases, digit)
        there = f"so there ~is {a(digit)} in {layout.names(places, 'or')}"
        argument.words = lambda shown: OldWords(sentences(*lines, there, seen_by(layout, shown, len(places))))
        return argument


class BlockedClue(_OnCases):
    """A cell outside a clue can't take a digit from so many of its cells that no case is left."""

    def __init__(self, variants: Variants, coarse: bool = False) -> None:
        super().__init__(("quadruple", "cycle", "whisper", "ends", "arrow", "sum", "renban"), variants, coarse)
        # For each clue: the cells outside it, by those of its own that they see.
        self._watchers: list[dict[tuple[bool, ...], list[int]]] = []
        for clue in self._clues:
            watchers: dict[tuple[bool, ...], list[int]] = {}
            self._watchers.append(watchers)
            for cell in (cell for cell in self._layout.digits.variables if cell not in clue.cells):
                if sum(seen := tuple(bool(self._layout.sees[cell] >> own & 1) for own in clue.cells)) > 1:
                    watchers.setdefault(seen, []).append(cell)

    def units(self) -> Sequence[Sequence[int]]:
        pairs = zip(self._clues, self._watchers, strict=True)
        return [[*clue.cells, *(cell for cells in watchers.values() for cell in cells)] for clue, watchers in pairs]

    def _is_blocked(self, clue: Clue, masks: Sequence[int], seen: Sequence[bool], digit: int) -> bool:
        return (
            clue.cases([mask & ~(is_seen << digit) for mask, is_seen in zip(masks, seen, strict=True)], self._coarse)
            == []
        )

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue, masks = self._clues[unit], self._masks(self._clues[unit], state)
        cases = clue.cases(masks, self._coarse)
        for seen, cells in self._watchers[unit].items() if cases else ():
            always = ~union(~union(compress(case.takes, seen)) for case in cases or ())
            for digit in bits(always & union(state.candidates[cell] for cell in cells if state.placed[cell] == OPEN)):
                if self._is_blocked(clue, masks, seen, digit):
                    gone = [
                        lacks(c, digit) for c in cells if state.candidates[c] >> digit & 1 and state.placed[c] == OPEN
                    ]
                    yield Finding(gone, partial(self._argue, clue, seen))

    def _argue(self, clue: Clue, seen: Sequence[bool], state: State, wanted: Sequence[Fact]) -> OldArgument:
        layout, digit = self._layout, value_of(wanted[0])
        masks = fewest_marks(
            state,
            clue.cells,
            lambda own: bool(clue.cases(own, self._coarse)) and self._is_blocked(clue, own, seen, digit),
        )
        places = [cell for cell, mask in compress(zip(clue.cells, masks, strict=True), seen) if mask >> digit & 1]
        cases = clue.cases(masks, self._coarse) or []
        lines = [clue.rule, leaving(known(layout, clue.cells, masks), cases)]
        lines.append(f"{'each' if len(cases) > 1 else 'that'} ~needs {a(digit)} in {layout.names(places, 'or')}")
        return OldArgument(
            lambda shown: OldWords(sentences(*lines, seen_by(layout, shown, len(places)))),
            pencilled(state, clue.cells, masks),
            [clue.id],
        )
