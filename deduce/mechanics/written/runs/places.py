"""Clues that name the digit at some place along a line, where the place is not yet known."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, lacks, value_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Phrase
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues, compared
from deduce.mechanics.written.runs.digit_lines import LineClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.terms.tests import ALWAYS
from deduce.reasoning.terms.values import Lookup, Nth


class PointerClue(LineClue):
    """The digit in the cell `pointer` is the place, from 1, at which the line has the `digit`."""

    def __init__(self, rules: WrittenRules, demand: Demand, line: Sequence[int], pointer: int, digit: int) -> None:
        super().__init__(rules, demand, line)
        self.pointer = pointer
        self.digit = digit


def _clue(rules: WrittenRules, demand: Demand) -> PointerClue | None:
    test, digits = compared(demand), rules.layers.own_digits
    if not digits or not test or test.op != "==" or not isinstance(nth := test.amount, Nth):
        return None
    values = [nth.place, *nth.values]
    read = [each.variable for each in values if isinstance(each, Lookup) and each.is_plain]
    if len(read) < len(values) or any(variable not in digits.variables for variable in read):
        return None
    pointer, *line = read
    is_plain = test.number in digits.values and len({*line}) == len(line) and {*nth.present} == {ALWAYS}
    return PointerClue(rules, demand, line, pointer, test.number) if is_plain else None


class Pointers(Shape):
    """The plain techniques keep these demands too, and find their clashes."""

    @cached_property
    def clues(self) -> list[PointerClue]:
        found = (_clue(self.rules, demand) for demand in self.rules.demands if "nth" in demand.part.ops)
        return [clue for clue in found if clue]


class PointsAtDigit(OnClues[PointerClue]):
    """A pointer can't name a place that lacks the digit; and a line with just one has it nowhere but there."""

    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules.shape(Pointers).clues)

    def look(self, state: State, clue: PointerClue) -> Iterator[Finding]:
        pointing = state.candidates[clue.pointer]
        homes = [place for place, mask in enumerate(clue.masks(state)) if mask >> clue.digit & 1]
        astray = [lacks(clue.pointer, value) for value in bits(pointing) if value - 1 not in homes]
        if astray and state.placed[clue.pointer] == OPEN:
            yield Finding(astray, partial(self._argue_pointer, clue))
        unnamed = [place for place in homes if not pointing >> place + 1 & 1 and state.placed[clue.line[place]] == OPEN]
        if unnamed and clue.house:
            yield Finding([lacks(clue.line[place], clue.digit) for place in unnamed], partial(self._argue_line, clue))

    def _argue_pointer(self, clue: PointerClue, state: State, wanted: Sequence[Fact]) -> Argument:
        pointer = clue.rules.layers.digits.at([clue.pointer], BLOCKER)
        places = [value - 1 for value in map(value_of, wanted) if value - 1 in clue.places]
        reason = Phrase(pointer, f"gives the place of the {clue.digit}")
        if len(places) < len(wanted):
            reason = Phrase(reason, f", from 1 to {len(clue.line)}")
        if places:
            reason = Phrase(reason, ", and", Clause("that", "can't be", "in", clue.showing(places, BLOCKER, "or")))
        return clue.argument(state, Grounds(lacks(clue.line[place], clue.digit) for place in places), [reason])

    def _argue_line(self, clue: PointerClue, state: State, wanted: Sequence[Fact]) -> Argument:
        digits = clue.rules.layers.digits
        numbers = [clue.place_of(fact) + 1 for fact in wanted]
        marks = [lacks(clue.pointer, number) for number in numbers if number in digits.values]
        lacking = Clause("it", "can't be", listing(numbers, "or"))
        reason = Phrase(digits.at([clue.pointer], BLOCKER), f"gives the place of the only {clue.digit}, and", lacking)
        return clue.argument(state, Grounds(marks) + clue.house_grounds, [reason])
