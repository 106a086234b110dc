"""Variant sudoku's clues, as one mechanic that reads whichever kinds a puzzle has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from deduce.board.board import Board
from deduce.board.marks import Mark
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import sentences
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.variants.building import Built, add_cells, add_dots, add_indexers, add_sight
from deduce.mechanics.variants.clue import Clue, highest
from deduce.mechanics.variants.counts import Sandwich
from deduce.mechanics.variants.kinds import KINDS, NEGATIVE_RULES
from deduce.mechanics.variants.laying import add_lines, add_outside
from deduce.mechanics.variants.telling import known
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.distinct.clashes import RepeatedDigit


class Variants(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        self.layout = houses.layout
        self._built = built = Built(board, houses.layout)
        for add in (add_sight, add_dots, add_cells, add_indexers, add_lines, add_outside):
            add(built)
        self.clues = built.clues

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return dict.fromkeys(KINDS, False)

    def check(self, values: Sequence[int]) -> bool:
        differ = all(len({values[cell] for cell in group.cells}) == len(group.cells) for group in self._built.groups)
        return differ and all(clue.holds([values[cell] for cell in clue.cells]) for clue in self.clues)

    def add_clauses(self, sink: ClauseSink) -> None:
        for group in self._built.groups:
            for pair in combinations(group.cells, 2):
                for digit in self.layout.digits.values:
                    sink.add([-sink.literal(cell, digit) for cell in pair])
        for clue in self.clues:
            clue.add_clauses(sink)

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout, self._built.groups), _Disagreeing(self), _Broken(self)]

    def marks(self) -> list[Mark]:
        return self._built.marks

    def notes(self) -> list[str]:
        fields = self._built.board.fields
        negative = [NEGATIVE_RULES[name] for name in fields.get("negative", ())]
        cages = ["A cage's digits differ, and add up to any sum at its corner."] * bool(fields.get("cages"))
        regions = ["The lettered regions take the place of boxes."] * ("regions" in fields)
        return [
            *regions,
            *cages,
            *(kind.rule for key, kind in KINDS.items() if fields.get(key) and kind.rule),
            *negative,
        ]


class OnClues(Technique):
    """It takes the clues of some `kinds`, or all that have a kind."""

    def __init__(self, variants: Variants, kinds: Iterable[str] = ()) -> None:
        self._layout = variants.layout
        self._clues = [clue for clue in variants.clues if clue.kind in kinds or (clue.kind and not kinds)]

    def units(self) -> Sequence[Sequence[int] | None]:
        return [clue.cells for clue in self._clues]

    def _masks(self, clue: Clue, state: State) -> list[int]:
        return [state.candidates[cell] for cell in clue.cells]

    def _impossible(self, clue: Clue, state: State, masks: Sequence[int]) -> OldArgument:
        marks = known(self._layout, clue.cells, masks)
        is_full = all(mask.bit_count() == 1 for mask in masks)
        words = OldWords(sentences(clue.rule + (f", but {marks}" if marks else ""), "nothing ~fits" * (not is_full)))
        return OldArgument(lambda _: words, pencilled(state, clue.cells, masks), [clue.id])

    def _argue_no_case(self, clue: Clue, coarse: bool, state: State, _: Sequence[Fact]) -> OldArgument:
        return self._impossible(
            clue, state, fewest_marks(state, clue.cells, lambda masks: clue.cases(masks, coarse) == [])
        )


class _Broken(OnClues):
    def __init__(self, variants: Variants) -> None:
        super().__init__(variants)
        self._clues = variants.clues

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._clues[unit]
        if all(state.candidates[cell].bit_count() == 1 for cell in clue.cells):
            masks = self._masks(clue, state)
            if not clue.holds([*map(highest, masks)]):
                yield Finding((), lambda state, _: self._impossible(clue, state, masks))


class _Disagreeing(Technique):
    """A row has one sandwich, from whichever end it is told."""

    def __init__(self, variants: Variants) -> None:
        sandwiches = [clue for clue in variants.clues if isinstance(clue, Sandwich) and clue.kind == "sandwich"]
        self._pairs = [
            (a, b) for a, b in combinations(sandwiches, 2) if {*a.cells} == {*b.cells} and a.value != b.value
        ]

    def units(self) -> Sequence[Sequence[int]]:
        return [() for _ in self._pairs]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        yield Finding((), partial(self._argue, *self._pairs[unit]))

    def _argue(self, one: Clue, other: Clue, state: State, _: Sequence[Fact]) -> OldArgument:
        return OldArgument(lambda _: OldWords(sentences(f"{one.rule}, but {other.rule}")), clues=[one.id, other.id])
