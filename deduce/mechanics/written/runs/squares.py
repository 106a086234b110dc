"""A clue that gives the lengths of blocks, and reads one test in each of its cells."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Self

from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, Phrase, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import Clue
from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import pencilled
from deduce.reasoning.terms.lines import Blocks, Square
from deduce.reasoning.terms.term import Masks
from deduce.reasoning.terms.tests import ALWAYS, NEVER, Fixed, Is

_SIGNS = {True: FILLED, False: CLEAR, None: UNKNOWN}


class BlocksClue(Clue):
    def __init__(self, rules: WrittenRules, demand: Demand, blocks: Blocks, squares: Sequence[Square]) -> None:
        self.tests = [square.passes for square in squares]
        self.lengths = tuple(blocks.lengths)
        self.open_tests = {place: test for place, test in enumerate(self.tests) if isinstance(test, Is)}
        variables = [test.variable if isinstance(test, Is) else None for test in self.tests]
        super().__init__(rules, demand, [square.cell for square in squares], variables)

    @classmethod
    def all_in(cls, rules: WrittenRules, is_ring: bool) -> list[Self]:
        """Those in which each cell passes or fails by a variable of its own, and by the same values as the others."""
        clues = []
        for demand in rules.demands:
            blocks = demand.test
            if not isinstance(blocks, Blocks) or blocks.is_ring != is_ring:
                continue
            # Two rays are as good as one line with a clear cell between them.
            squares = [each for line in blocks.lines for each in (Square(None, ALWAYS, NEVER), *line)][1:]
            squares = [square for square in squares if square.present is not NEVER]
            if not all(square.present is ALWAYS and isinstance(square.passes, Is | Fixed) for square in squares):
                continue
            clue = cls(rules, demand, blocks, squares)
            tests = clue.open_tests.values()
            kinds = {(test.mask, clue.model.layer_of[test.variable]) for test in tests}
            own_cells = all(
                rules.board.cells_of(test.variable) == (clue.cells[place],) for place, test in clue.open_tests.items()
            )
            if len(kinds) == 1 and own_cells and len(blocks.variables) == len(tests):
                clues.append(clue)
        return clues

    def picture(self, masks: Masks) -> str:
        return "".join([_SIGNS[test.truth(masks)] for test in self.tests])

    def mask(self, place: int, is_filled: bool) -> int:
        test = self.open_tests[place]
        return test.mask if is_filled else test.domain & ~test.mask

    def marking(self, state: State, filled: Iterable[int], cleared: Iterable[int]) -> list[Fact]:
        """The news, if these open cells pass and those fail."""
        marks = [*((place, True) for place in filled), *((place, False) for place in cleared)]
        facts = []
        for place, is_filled in marks:
            variable, mask = self.open_tests[place].variable, self.mask(place, is_filled)
            # A value is named only if the test itself leaves no other, since the cell's own marks are not cited.
            if mask.bit_count() == 1:
                facts += narrowing(state, variable, mask)
            else:
                facts += [lacks(variable, value) for value in bits(state.candidates[variable] & ~mask)]
        return facts

    def premises(self, state: State, places: Iterable[int]) -> list[Fact]:
        """Why each of these cells is known to pass, or to fail."""
        facts: list[Fact] = []
        for place in places:
            if test := self.open_tests.get(place):
                own = state.candidates[test.variable]
                mask = own if state.placed[test.variable] != OPEN else self.mask(place, bool(own & test.mask))
                facts += pencilled(state, [test.variable], [mask])
        return facts

    def word(self, is_filled: bool, cells: int = 1) -> str:
        """What follows "is"."""
        place, test = next(iter(self.open_tests.items()))
        if not is_filled and self.mask(place, False).bit_count() > max(test.mask.bit_count(), 1):
            return f"not {self.word(True, cells)}"
        word = self.being(test.variable, self.mask(place, is_filled), cells)
        if word.isdigit():
            return a(int(word)) if cells == 1 else f"{word}s"
        return word

    def the(self, places: Sequence[int], is_filled: bool) -> Words:
        """Such as "the shaded r1c2" or "the star at r1c2"."""
        word, cells = self.word(is_filled, len(places)), self.span(places, BLOCKER)
        if not self.cells_at(places):
            return "the end of the line"
        if any(place not in self.open_tests for place in places) or " or " in word or word.startswith("not "):
            return cells
        if word == self.word(is_filled, 1) == self.word(is_filled, 2):
            return Phrase("the", word, cells, is_plural=len(places) > 1)
        noun = word.removeprefix("a ").removeprefix("an ")
        return Phrase("the", noun, "at", cells, is_plural=len(places) > 1)

    @cached_property
    def figures(self) -> list[str]:
        return [str(length or "?") for length in self.lengths]
