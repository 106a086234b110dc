"""Techniques that weigh the least and the most: along a thermometer, and on the two sides of a sum."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.variants.equations import Equation
from deduce.mechanics.variants.lines import Thermometer
from deduce.mechanics.variants.mechanic import Variants
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import loosest_marks, pencilled
from deduce.reasoning.digitsets import digit_range, highest, lowest, mask_of, one_of, stating_marks
from deduce.reasoning.fillings.filling import keeping_apart
from deduce.reasoning.sums.bounds import apart_for_extreme, extreme_terms


def _within(bound: int, is_most: bool) -> int:
    """The digits that are at most, or at least, so much."""
    return digit_range(1, bound) if is_most else ~digit_range(1, bound - 1)


def _beyond(state: State, cell: int, bound: int, is_most: bool) -> list[Fact]:
    """The removals, if the cell is within the bound."""
    return [lacks(cell, digit) for digit in bits(state.candidates[cell] & ~_within(bound, is_most))]


def _limit(is_most: bool) -> str:
    return "at most" if is_most else "at least"


class ThermometerBounds(Technique):
    def __init__(self, variants: Variants) -> None:
        self._digits = variants.layout.digits
        self._lines = [clue for clue in variants.clues if isinstance(clue, Thermometer)]

    def units(self) -> Sequence[Sequence[int]]:
        return [line.cells for line in self._lines]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        line = self._lines[unit]
        facts = [
            lacks(cell, digit)
            for cell, mask in self._by_length(line).items()
            for digit in bits(state.candidates[cell] & ~mask)
        ]
        if facts:
            yield from concluding(state, facts, partial(self._argue_length, line))
            return
        for start in range(len(line.cells)):
            for is_most in (False, True):
                bounds = self._pushed(state, line, start, is_most)
                facts = [fact for cell, bound in bounds.items() for fact in _beyond(state, cell, bound, is_most)]
                yield from concluding(state, facts, partial(self._argue, line, start, is_most))

    def _by_length(self, line: Thermometer) -> dict[int, int]:
        """What each cell can be, with room left for the others; nothing, if the line is too long."""
        most_in_bulb = self._digits.side - line.rise * (len(line.cells) - 1)
        if most_in_bulb < 1:
            return {}
        return {cell: digit_range(1, most_in_bulb) << line.rise * index for index, cell in enumerate(line.cells)}

    def _pushed(self, state: State, line: Thermometer, start: int, is_most: bool) -> dict[int, int]:
        """One cell's most bounds those below it, and its least those above. The nearest come first."""
        mask = state.candidates[line.cells[start]]
        if is_most:
            return {cell: highest(mask) - line.rise * steps for steps, cell in enumerate(line.cells[:start][::-1], 1)}
        return {cell: lowest(mask) + line.rise * steps for steps, cell in enumerate(line.cells[start + 1 :], 1)}

    def _argue_length(self, line: Thermometer, state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            ranges = self._by_length(line).items()
            result = Series(Clause(self._digits.where([cell], TARGET), "be", one_of(mask)) for cell, mask in ranges)
            return Account(line.subject(), [Phrase(*line.demand(), "over", counted(len(line.cells), "cell"))], result)

        return Argument(line.own_grounds(), account, is_one_stroke=True)

    def _argue(self, line: Thermometer, start: int, is_most: bool, state: State, _: Sequence[Fact]) -> Argument:
        digits, cell = self._digits, line.cells[start]
        own = (highest if is_most else lowest)(state.candidates[cell])
        bounds = self._pushed(state, line, start, is_most)
        if state.placed[cell] == own:
            mask, limit = 1 << own, None
        else:
            mask = digit_range(1, own) if is_most else digit_range(own, digits.side)
            limit = _limit(is_most)

        def account(shown: Sequence[Fact]) -> Account:
            targets = set(map(variable_of, shown))
            reason = Phrase(*line.demand(), ", and", Clause(digits.at([cell], BLOCKER), "be", limit, own))
            result = Series(
                Clause(digits.where([other], TARGET), "be", _limit(is_most), bound)
                for other, bound in bounds.items()
                if other in targets
            )
            return Account(line.subject(), [reason], result)

        return Argument(line.own_grounds() + Grounds(pencilled(state, [cell], [mask])), account)


class _Weighed(NamedTuple):
    # The terms of the other side, at the extreme that is sought.
    across: list[int]
    # Those of the rest of the cell's own side, at the opposite extreme.
    beside: list[int]
    bound: int


class _Bound(NamedTuple):
    """The most, or the least, of the cell `at` an index on one `side` of an equation."""

    clue: Equation
    side: int
    at: int
    is_most: bool

    @property
    def cell(self) -> int:
        return self.clue.sides[self.side].cells[self.at]

    def weigh(self, masks: Sequence[int]) -> _Weighed:
        clue, split = self.clue, self.clue.split(masks)
        own = clue.sides[self.side]
        across = extreme_terms(clue.sides[1 - self.side].terms, split[1 - self.side], self.is_most)
        beside = extreme_terms(own.terms, split[self.side], not self.is_most, without=self.at)
        left = sum(across) + (-clue.extra if self.side else clue.extra) - sum(beside)
        whole, part = divmod(left, own.weights[self.at])
        return _Weighed(across, beside, whole + 1 if part and not self.is_most else whole)

    def grounds(self, masks: Sequence[int]) -> Grounds:
        grounds = self.clue.own_grounds()
        for number, (side, own) in enumerate(zip(self.clue.sides, self.clue.split(masks), strict=True)):
            if number == self.side:
                apart = apart_for_extreme(side.terms, own, not self.is_most, without=self.at)
            else:
                apart = apart_for_extreme(side.terms, own, self.is_most)
            grounds += keeping_apart(self.clue.layout, side.cells, own, apart)
        return grounds


class SumBounds(Technique):
    def __init__(self, kinds: Collection[str], variants: Variants) -> None:
        self._digits = variants.layout.digits
        self._sums = [clue for clue in variants.of_kind(kinds) if isinstance(clue, Equation)]

    def units(self) -> Sequence[Sequence[int]]:
        return [clue.cells for clue in self._sums]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        clue = self._sums[unit]
        masks = clue.candidates(state)
        for number, side in enumerate(clue.sides):
            for index, cell in enumerate(side.cells):
                for is_most in (False, True):
                    sought = _Bound(clue, number, index, is_most)
                    if facts := _beyond(state, cell, sought.weigh(masks).bound, is_most):
                        left = state.candidates[cell] & ~mask_of(map(value_of, facts))
                        if left.bit_count() == 1:
                            facts = [has(cell, highest(left))]
                        yield from concluding(state, facts, partial(self._argue, sought))

    def _argue(self, sought: _Bound, state: State, wanted: Sequence[Fact]) -> Argument:
        clue, cell, is_most = sought.clue, sought.cell, sought.is_most

        def follows(masks: Sequence[int]) -> bool:
            within = _within(sought.weigh(masks).bound, is_most)
            return implies({cell: masks[clue.cells.index(cell)] & within}, wanted)

        masks = loosest_marks(state, clue.cells, follows)
        grounds = sought.grounds(masks) + Grounds(pencilled(state, clue.cells, masks))
        return Argument(grounds, partial(self._account, sought, masks))

    def _account(self, sought: _Bound, masks: Sequence[int], shown: Sequence[Fact]) -> Account:
        clue, cell, is_most = sought.clue, sought.cell, sought.is_most
        weighed, marks = sought.weigh(masks), dict(zip(clue.cells, masks, strict=True))
        across = clue.sides[1 - sought.side].cells
        beside = [other for other in clue.sides[sought.side].cells if other != cell]
        limits = [
            self._making(clue, across, marks, is_most, weighed.across),
            self._making(clue, beside, marks, not is_most, weighed.beside),
        ]
        # A cell that stands alone is told just once, by its limit.
        added = [other for cells in (across, beside) if len(cells) > 1 for other in cells]
        known = stating_marks(self._digits, added, [marks[other] for other in added])
        target = self._digits.where([cell], TARGET)
        result: Words = Clause(target, "be", _limit(is_most), weighed.bound)
        if is_placement(shown[0]) and weighed.bound == (1 if is_most else self._digits.side):
            result = self._digits.stating(shown)
        elif is_placement(shown[0]):
            own = stating_marks(self._digits, [cell], [marks[cell]])
            result = Phrase(result, "; as", own, ",", Clause("it", "be", value_of(shown[0])))
        gist = None if known else Phrase("on", clue.subject(), ",", Series(limits), ", so", result)
        reasons = [*clue.demand(), known or "", Series(limits)]
        return Account(clue.subject(), reasons, result, gist=gist if clue.kind == "arrow" else None)

    def _making(
        self, clue: Equation, cells: Sequence[int], marks: Mapping[int, int], is_most: bool, terms: Sequence[int]
    ) -> Words | None:
        limit = None if all(marks[cell].bit_count() == 1 for cell in cells) else _limit(is_most)
        if len(cells) > 1:
            # Where each term is one cell's own limit, they come in the order in which the cells are named.
            in_order = [(highest if is_most else lowest)(marks[cell]) for cell in sorted(cells)]
            if sorted(in_order) == sorted(terms):
                terms = in_order
            addition = f"{'+'.join(map(str, terms))} = {sum(terms)}"
            return Clause(self._digits.where(cells, PATTERN), "make", limit, addition)
        if not cells:
            return None
        [cell], [term] = cells, terms
        is_unmarked = marks[cell] == self._digits.domain
        place = self._digits.where(cells, PATTERN) if is_unmarked else self._digits.at(cells, BLOCKER)
        is_tens = any(side.terms.is_number and side.cells[0] == cell for side in clue.sides)
        verb = "count for" if is_tens else "be"
        return Clause(place, verb, limit, term)
