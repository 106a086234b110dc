"""Variant sudoku's clues, as one mechanic that reads whichever kinds a puzzle has."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from deduce.board.board import Board
from deduce.board.marks import Mark
from deduce.engine.argument import Account, Argument
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Phrase
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.variants import read_cells, read_lines, read_outside
from deduce.mechanics.variants.builder import Builder
from deduce.mechanics.variants.clue import Clue
from deduce.mechanics.variants.kinds import KINDS, NEGATIVE_RULES
from deduce.mechanics.variants.outside import Sandwich
from deduce.reasoning.digitsets import highest
from deduce.reasoning.distinct.clashes import RepeatedDigit
from deduce.reasoning.distinct.clauses import add_all_different
from deduce.reasoning.fillings.refuting import unmet

# Clues that start in one cell are numbered in this order, and saved solves hold those numbers.
_READERS = (
    read_cells.read_groups,
    read_cells.read_dots,
    read_cells.read_missing_dots,
    read_cells.read_marked_cells,
    read_cells.read_extremes,
    read_cells.read_quadruples,
    read_cells.read_clones,
    read_cells.read_indexers,
    read_lines.read_lines,
    read_lines.read_arrows,
    read_outside.read_little_killers,
    read_outside.read_line_ends,
)


class Variants(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses) -> None:
        builder = Builder(board, houses.layout)
        for read in _READERS:
            read(builder)
        self.layout = houses.layout
        self.clues = builder.clues
        self._groups = builder.groups
        self._marks = builder.marks
        self._fields = board.fields

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return dict.fromkeys(KINDS, False)

    def of_kind(self, kinds: Collection[str]) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind in kinds]

    def check(self, values: Sequence[int]) -> bool:
        differ = all(len({values[cell] for cell in group.cells}) == len(group.cells) for group in self._groups)
        return differ and all(clue.holds([values[cell] for cell in clue.cells]) for clue in self.clues)

    def add_clauses(self, sink: ClauseSink) -> None:
        for group in self._groups:
            add_all_different(sink, self.layout, group)
        for clue in self.clues:
            with sink.under(*clue.source.rules):
                clue.add_clauses(sink)

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout, self._groups), _TwoSandwiches(self), _BrokenClue(self)]

    def marks(self) -> list[Mark]:
        return self._marks

    def notes(self) -> list[str]:
        fields, notes = self._fields, []
        if "regions" in fields:
            notes.append("The lettered regions take the place of boxes.")
        if fields.get("cages"):
            notes.append("A cage's digits differ, and add up to any sum at its corner.")
        notes += [kind.rule for key, kind in KINDS.items() if fields.get(key) and kind.rule]
        return notes + [NEGATIVE_RULES[name] for name in fields.get("negative", ())]


class _BrokenClue(Technique):
    def __init__(self, variants: Variants) -> None:
        self._clues = variants.clues

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.cells for clue in self._clues]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        clue = self._clues[unit]
        for cell in clue.cells:
            if state.candidates[cell].bit_count() != 1:
                return ()
        if clue.holds([highest(mask) for mask in clue.candidates(state)]):
            return ()
        return [Finding((), partial(self._argue, clue))]

    def _argue(self, clue: Clue, state: State, _: Sequence[Fact]) -> Argument:
        return unmet(clue, state, clue.own_grounds())


class _TwoSandwiches(Technique):
    """A row has one sandwich, from whichever end it is told."""

    def __init__(self, variants: Variants) -> None:
        sandwiches = [clue for clue in variants.of_kind(["sandwich"]) if isinstance(clue, Sandwich)]
        pairs = combinations(sandwiches, 2)
        self._pairs = [(one, other) for one, other in pairs if one.house == other.house and one.value != other.value]

    def units(self) -> Sequence[Sequence[int]]:
        return [() for _ in self._pairs]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        yield Finding((), partial(self._argue, *self._pairs[unit]))

    def _argue(self, one: Clue, other: Clue, state: State, _: Sequence[Fact]) -> Argument:
        account = Account(one.subject(), [Phrase(*one.demand(), ", but", *other.demand())])
        return Argument(one.own_grounds() + other.own_grounds(), lambda _: account)
