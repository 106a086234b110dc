"""Techniques that weigh the least and the most: along a thermometer, and on the two sides of a sum."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deduce.engine.english import counted, listing, sentences
from deduce.engine.facts import Fact, bits, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.variants.clue import highest, lowest, span, spoken
from deduce.mechanics.variants.lines import Thermometer
from deduce.mechanics.variants.mechanic import OnClues, Variants
from deduce.mechanics.variants.telling import known, loosened
from deduce.mechanics.variants.totals import Equation
from deduce.reasoning.citing import fewest_marks, pencilled


def _outside(state: State, cell: int, least: int, most: int) -> list[Fact]:
    return [lacks(cell, digit) for digit in bits(state.candidates[cell] & ~span(least, most))]


class ThermometerBounds(OnClues):
    def __init__(self, variants: Variants) -> None:
        super().__init__(variants)
        self._lines = [clue for clue in variants.clues if isinstance(clue, Thermometer)]
        self._clues = [*self._lines]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        line, top = self._lines[unit], self._layout.digits.side
        cells, rise = line.cells, line.rise
        room = top - rise * (len(cells) - 1)
        if room > 0 and (
            facts := [f for i, c in enumerate(cells) for f in _outside(state, c, 1 + rise * i, room + rise * i)]
        ):
            yield from concluding(state, facts, partial(self._argue_length, line, room))
            return
        for at, anchor in enumerate(cells):
            least, most = lowest(state.candidates[anchor]), highest(state.candidates[anchor])
            above = [f for i, c in enumerate(cells[at + 1 :], 1) for f in _outside(state, c, least + rise * i, top)]
            below = [f for i, c in enumerate(cells[:at][::-1], 1) for f in _outside(state, c, 1, most - rise * i)]
            yield from concluding(state, above, partial(self._argue, line, at, 1))
            yield from concluding(state, below, partial(self._argue, line, at, -1))

    def _argue_length(self, line: Thermometer, room: int, state: State, _: Sequence[Fact]) -> OldArgument:
        ranges = listing(f"{self._layout.name(c)} is {spoken(span(1 + i, room + i))}" for i, c in enumerate(line.cells))
        words = OldWords(sentences(f"{line.rule} over {counted(len(line.cells), 'cell')}", f"so {ranges}"))
        argument = OldArgument(lambda _: words, clues=[line.id])
        argument.is_one_stroke = True
        return argument

    def _argue(self, line: Thermometer, at: int, way: int, state: State, _: Sequence[Fact]) -> OldArgument:
        anchor, top, name = line.cells[at], self._layout.digits.side, self._layout.name
        bound, limit = (lowest if way > 0 else highest)(state.candidates[anchor]), "at least" if way > 0 else "at most"
        is_exact = state.placed[anchor] == bound
        mask = 1 << bound if is_exact else span(bound, top) if way > 0 else span(1, bound)

        def words(shown: Sequence[Fact]) -> OldWords:
            cells = sorted({*map(variable_of, shown)}, key=lambda cell: way * line.cells.index(cell))
            bounds = ((name(cell), bound + line.rise * (line.cells.index(cell) - at)) for cell in cells)
            start = f"{line.rule}, and {name(anchor)} ~is {'' if is_exact else f'{limit} '}{bound}"
            return OldWords(sentences(start, f"so {listing(f'{cell} ~is {limit} {value}' for cell, value in bounds)}"))

        return OldArgument(words, pencilled(state, [anchor], [mask]), [line.id])


def _added(terms: Sequence[int]) -> str:
    return f"{'+'.join(map(str, terms))} = " * (len(terms) > 1) + str(sum(terms))


class SumBounds(OnClues):
    def __init__(self, kinds: Iterable[str], variants: Variants) -> None:
        super().__init__(variants, kinds)
        self._sums = [clue for clue in self._clues if isinstance(clue, Equation)]

    def _terms(
        self, clue: Equation, masks: Sequence[int], side: int, at: int, is_most: bool
    ) -> tuple[list[int], list[int], int]:
        """The other side at one extreme, the rest of this one at the other, and what that leaves for the cell."""
        own = clue.split(masks)
        across = clue.sides[1 - side].extreme(own[1 - side], is_most)
        rest = clue.sides[side].extreme(own[side], not is_most, at)
        left, weight = sum(across) + (-clue.extra if side else clue.extra) - sum(rest), clue.sides[side].weights[at]
        return across, rest, left // weight if is_most else -(-left // weight)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue, top = self._sums[unit], self._layout.digits.side
        masks = self._masks(clue, state)
        for side in (0, 1):
            for at, cell in enumerate(clue.sides[side].cells):
                for is_most in (False, True):
                    bound = self._terms(clue, masks, side, at, is_most)[2]
                    facts = _outside(state, cell, *((1, bound) if is_most else (bound, top)))
                    yield from concluding(state, facts, partial(self._argue, clue, side, at, is_most))

    def _argue(
        self, clue: Equation, side: int, at: int, is_most: bool, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        layout, cell = self._layout, clue.sides[side].cells[at]

        def follows(masks: Sequence[int]) -> bool:
            bound = self._terms(clue, masks, side, at, is_most)[2]
            return all(value_of(fact) > bound if is_most else value_of(fact) < bound for fact in wanted)

        masks = loosened(state, clue.cells, fewest_marks(state, clue.cells, follows), follows)
        across, rest, bound = self._terms(clue, masks, side, at, is_most)
        near, far = ("at most", "at least") if is_most else ("at least", "at most")
        groups = (
            (clue.sides[1 - side].cells, near, across),
            ([c for c in clue.sides[side].cells if c != cell], far, rest),
        )
        limits = [
            f"{layout.names(cells)} {'~make' if len(cells) > 1 else '~is'} {limit} {_added(terms)}"
            for cells, limit, terms in groups
            if cells and not (len(cells) == 1 and masks[clue.cells.index(cells[0])].bit_count() == 1)
        ]
        result = f"so {layout.name(cell)} ~is {near} {bound}"
        words = OldWords(sentences(clue.rule, known(layout, clue.cells, masks), ", and ".join(limits), result))
        return OldArgument(lambda _: words, pencilled(state, clue.cells, masks), [clue.id])
