"""Corner counts in words: a sentence for each number that the count passes through."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from deduce.engine.english import listing
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.counts.mechanic import Number

# A set of counts of lines is a bit mask.
NONE, ONE, TWO = 0b001, 0b010, 0b100
ANY = NONE | ONE | TWO
_LINES = {
    NONE: "no line",
    ONE: "exactly one line",
    NONE | ONE: "at most one line",
    TWO: "two lines",
    NONE | TWO: "two lines or none",
    ONE | TWO: "at least one line",
    ANY: "up to two lines",
}
# Once it is known that lines are what is counted.
_AMOUNTS = {counts: words.replace(" lines", "").replace(" line", "") for counts, words in _LINES.items()}
_AMOUNTS |= {NONE: "none", ONE: "one"}


class Corner(NamedTuple):
    sides: list[int]
    # The number whose corner it is, and which corner.
    clue: Number | None
    name: str
    # The loop's rule at its dot.
    rule: str


class Stop(NamedTuple):
    """A corner on the way: the counts that are `passed` to it, and those that its `marked` sides leave of them."""

    corner: Corner
    passed: int
    counts: int
    marked: tuple[int, ...]

    def lines(self) -> Words:
        name = _LINES[self.passed]
        return Phrase(Place(name, PATTERN, variables=self.marked, is_plural="lines" in name))

    def amount(self, where: str) -> str:
        narrowed = f" ({_AMOUNTS[self.counts]}, by the marks there)" if self.counts != self.passed else ""
        return f"{_AMOUNTS[self.passed]} {where}{narrowed}"


def sentences(stops: Sequence[Stop]) -> list[Words]:
    """Numbers that do just as the one before share its sentence."""
    cells = [[*group] for _, group in groupby(stops, lambda stop: stop.corner.clue)]
    arrival = cells.pop(0)[0] if len(cells[0]) == 1 else None
    told: list[Words] = []
    for _, run in groupby(cells, _what_passes):
        first, *alike = run
        if clue := first[0].corner.clue:
            number = clue.place([side for stop in first for side in stop.marked])
            others = [other for near, *_ in alike if (other := near.corner.clue)]
            if told:
                told.append(_later_numbers(_together([clue, *others]) if others else number, first))
            else:
                likewise = Phrase("; then likewise", _together(others)) if others else None
                told.append(Phrase(_first_number(number, first, arrival), likewise))
        elif not told and arrival and arrival.corner.clue:
            number = arrival.corner.clue.place()
            has_lines = Clause(number, "have", arrival.lines(), f"at its {arrival.corner.name} corner")
            told.append(Phrase(has_lines, ", so", _leading_away(first[0])))
        else:
            told[-1] = Phrase(told[-1], ", where", Clause(first[0].lines(), "lead", "away"))
    return told


def _together(numbers: Sequence[Number]) -> Place:
    """Equal numbers, in the order in which the count reaches them."""
    if len(numbers) == 1:
        return numbers[0].place()
    name = f"the {numbers[0].value}s at {listing(number.clue for number in numbers)}"
    return Place(name, CLUE, tuple(number.cell for number in numbers), is_plural=True)


def _what_passes(stops: Sequence[Stop]) -> object:
    clue = stops[0].corner.clue
    return clue and clue.value, [(stop.passed, stop.marked) for stop in stops]


def _leading_away(stop: Stop) -> Words:
    return Clause(stop.lines(), "lead", "away from there")


def _leaving(near: Stop, far: Stop) -> str:
    is_same = near.passed == near.counts == far.passed == far.counts
    return ", and the same opposite" if is_same else f", leaving {far.amount('opposite')}"


def _first_number(number: Place, stops: Sequence[Stop], arrival: Stop | None) -> Words:
    near, *beyond = stops
    leaving = [_leaving(near, far) for far in beyond]
    if arrival:
        reaches = Clause(arrival.lines(), "reach", f"the {near.corner.name} corner of", number)
        return Phrase(reaches, ", so", Clause("it", "have", near.amount("there")), *leaving)
    far = stops[-1]
    if near.counts == ANY and far.counts == far.passed:
        lines = "a line" if far.passed == ONE | TWO else far.lines()
        return Phrase(number, "always has", lines, f"at its {far.corner.name} corner")
    return Phrase(Clause(number, "have", near.lines(), f"at its {near.corner.name} corner"), *leaving)


def _later_numbers(numbers: Place, stops: Sequence[Stop]) -> Words:
    near, *beyond = stops
    leaving = (_leaving(near, far) for far in beyond)
    having = Clause(numbers, "have", near.amount("there"))
    return Phrase("then in turn" if numbers.is_plural else "then", having, *leaving)
