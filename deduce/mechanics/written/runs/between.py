"""Clues that count or add up what lies between the first and the last cell of some kind."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import bits, union
from deduce.engine.words import Phrase, Words
from deduce.language.expression import COMPARISONS, Expr
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import ONLY_BLANK, Compared, OnClues, compared
from deduce.mechanics.written.runs.digit_lines import LineClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.terms.term import Range, Value
from deduce.reasoning.terms.tests import ALWAYS, Is
from deduce.reasoning.terms.values import ONE, Lookup, Total, when

_MEASURED = ("size", "count", "sum")


class Pair(NamedTuple):
    """The places of the two ends."""

    first: int
    last: int

    @property
    def inner(self) -> range:
        return range(self.first + 1, self.last)


class BetweenClue(LineClue):
    """An end has one of the values in `ends`. What a cell between them adds to the total is in `weights`."""

    def __init__(
        self,
        rules: WrittenRules,
        demand: Demand,
        line: Sequence[int],
        ends: int,
        weights: Mapping[int, int],
        test: Compared,
    ) -> None:
        super().__init__(rules, demand, line)
        self.ends = ends
        self.weights = weights
        self.target = test.allowed(len(line) * max(weights.values()))

    @cached_property
    def has_named_ends(self) -> bool:
        """Whether they are two digits that the line holds once each."""
        return self.ends.bit_count() == 2 and not self.ends & ~self.needs

    @cached_property
    def just_two(self) -> Grounds | None:
        """Why the line has two ends and no more, if it has."""
        if self.has_named_ends:
            return self.house_grounds
        return next((demand.grounds for demand in self.rules.demands if self._counts_two_ends(demand)), None)

    def _counts_two_ends(self, demand: Demand) -> bool:
        """It may count the ends of this line, or all its other cells."""
        test = compared(demand) if demand.guard is ALWAYS and "count" in demand.part.ops else None
        if not test or test.op != "==":
            return False
        total, size = test.amount, len(self.line)
        if (
            not isinstance(total, Total)
            or total.taken
            or len(total.added) != size
            or {*total.variables} != {*self.line}
        ):
            return False
        tables = [each.table for each in total.added if isinstance(each, Lookup)]
        ends = {value: self.ends >> value & 1 for value in bits(self.domain)}
        others = {value: 1 - is_end for value, is_end in ends.items()}
        number = test.number - total.constant
        return (tables == [ends] * size and number == 2) or (tables == [others] * size and number == size - 2)

    @cached_property
    def grounds(self) -> Grounds:
        return (self.just_two or Grounds()) + (self.house_grounds if self.adds_distinct_digits else Grounds())

    @cached_property
    def inner_values(self) -> int:
        return self.domain & ~self.ends if self.just_two else self.domain

    @cached_property
    def adds_distinct_digits(self) -> bool:
        return bool(self.house) and all(value == weight for value, weight in self.weights.items())

    def total(self, masks: Sequence[int]) -> Range:
        """What cells between the ends can come to, given candidates that are none of them empty."""
        weights = [[self.weights[value] for value in bits(mask)] for mask in masks]
        least, most = sum(map(min, weights)), sum(map(max, weights))
        if self.adds_distinct_digits:
            digits = bits(union(masks) & ~ONLY_BLANK)
            filled = [mask for mask in masks if not mask & ONLY_BLANK]
            least = max(least, sum(digits[: len(filled)]))
            most = min(most, sum(digits[::-1][: len(masks)]))
        return Range(least, most)

    def inside(self, masks: Sequence[int], pair: Pair) -> list[int]:
        return [masks[place] & self.inner_values for place in pair.inner]

    def misses(self, inside: Sequence[int]) -> str:
        """How far off the total must be, if it is."""
        total = self.total(inside)
        if total.most < self.target.least:
            return f"at most {total.most}"
        return f"at least {total.least}" if total.least > self.target.most else ""

    @cached_property
    def gaps(self) -> list[int]:
        """How many cells can lie between the ends, whatever the marks."""
        most = len(self.line) - 2
        if self.adds_distinct_digits and not self.inner_values & ONLY_BLANK:
            most = min(most, self.inner_values.bit_count())
        return [gap for gap in range(most + 1) if not self.misses([self.inner_values] * gap)]

    def pairs(self, masks: Sequence[int]) -> list[Pair]:
        """Those at a fitting distance that can both be ends, with no sure end where there can't be one."""
        sure = [place for place, mask in enumerate(masks) if not mask & ~self.ends]
        pairs = []
        for first, last in combinations([place for place, mask in enumerate(masks) if mask & self.ends], 2):
            if last - first - 1 not in self.gaps or (self.has_named_ends and self.ends & ~(masks[first] | masks[last])):
                continue
            if all(place in (first, last) or (first < place < last and not self.just_two) for place in sure):
                pairs.append(Pair(first, last))
        return pairs

    @cached_property
    def the_ends(self) -> str:
        if self.has_named_ends:
            return listing(f"the {digit}" for digit in bits(self.ends))
        return "its two ends"

    def needing(self) -> Words:
        """Such as "the 5 left of row 1 needs one or two cells between the 1 and the 9"."""
        gaps = self.gaps
        if len(gaps) > 2:
            room = f"{count(gaps[0])} to {count(gaps[-1])} cells"
        else:
            room = listing([*map(count, gaps[:-1]), *(counted(gap, "cell") for gap in gaps[-1:])], "or")
        return Phrase(self.name, "needs", room or "too many cells", "between", self.the_ends)


def _clue(rules: WrittenRules, demand: Demand, test: Compared, measure: Expr) -> BetweenClue | None:
    grounder, focus = rules.grounder, demand.focus
    end, scope = measure.args[-1].args
    line, kinds = [], set()
    for member in grounder.members(scope, focus):
        passes, looking = grounder.passes(end, focus, member), grounder.look(focus, member)
        weight: Value = ONE
        if measure.op != "size":
            read = measure.args[0]
            weight = when(grounder.test(read, looking)) if measure.op == "count" else grounder.value(read, looking)
        if member.present is not ALWAYS or not isinstance(passes, Is) or weight.variables not in ((), passes.variables):
            return None
        weights = tuple((each, weight.range({passes.variable: 1 << each}).least) for each in bits(passes.domain))
        line.append(passes.variable)
        kinds.add((passes.mask, weights, rules.board.model.layer_of[passes.variable]))
    if len(kinds) != 1 or len({*line}) < len(line):
        return None
    [(ends, weights, layer)] = kinds
    if layer not in (rules.layers.own_digits, rules.layers.own_states) or any(weight < 0 for _, weight in weights):
        return None
    clue = BetweenClue(rules, demand, line, ends, dict(weights), test)
    # With fewer than two ends nothing lies between, and that must not do.
    return clue if clue.target.least > 0 or clue.just_two else None


class Betweens(Shape):
    """The plain techniques keep these demands too, and find their clashes."""

    @cached_property
    def clues(self) -> list[BetweenClue]:
        clues = []
        for demand in self.rules.demands:
            part = demand.part
            test = compared(demand) if "between" in part.ops and part.op in COMPARISONS else None
            if not test or test.op == "!=" or "distance" in part.ops:
                continue
            measure = part.args[1] if test.is_swapped else part.args[0]
            if measure.op in _MEASURED and measure.args[-1].op == "between":
                clues.append(_clue(self.rules, demand, test, measure))
        return [clue for clue in clues if clue]


class OnBetweens(OnClues[BetweenClue]):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules.shape(Betweens).clues)
