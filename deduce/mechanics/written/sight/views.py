"""A clue that counts or adds up what it sees along some lines, each as far as the first cell that blocks it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.english import count, listing
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.amounts import Amounts, span
from deduce.mechanics.written.groups.land import Land
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import as_marked, marks_of
from deduce.reasoning.digitsets import highest, lowest
from deduce.reasoning.terms.term import Value


class Line(NamedTuple):
    """Its cells from the clue outwards, and what each adds when it is seen. A clue's only line has no `direction`."""

    cells: Sequence[int]
    weights: Sequence[Value]
    direction: int | None

    @property
    def heading(self) -> str:
        return "" if self.direction is None else DIRECTION_NAMES[self.direction]

    @property
    def side(self) -> str:
        return "in its line" if self.direction is None else DIRECTION_SIDES[self.direction]


class Stop(NamedTuple):
    """How many cells a line may have in view, and the least and the most that they add."""

    length: int
    least: int
    most: int


@dataclass(eq=False)
class Viewer:
    """It sees through the cells of its `land`."""

    demand: Demand
    land: Land
    lines: Sequence[Line]
    amounts: Amounts
    # What it counts. A sum has no noun.
    noun: StateNoun | None
    # Whether it just counts the cells that it sees, and whether its number has one more for its own.
    is_plain: bool
    counts_itself: bool
    # Whether it is a cell that looks as far as it can along its row and its column.
    sees_all_round: bool
    _last: tuple[list[int], "View"] | None = field(default=None, init=False)

    @cached_property
    def conditions(self) -> list[int]:
        """The variables that change what it asks."""
        return [*self.demand.guard.variables, *self.amounts.variables]

    @property
    def is_steady(self) -> bool:
        """Whether nothing matters to it but which cells it sees."""
        return self.is_plain and not self.conditions

    @cached_property
    def watched(self) -> list[int]:
        tests = self.land.tests
        cells = [self.demand.focus.cell, *(cell for line in self.lines for cell in line.cells)]
        own = [tests[cell].variable for cell in cells if cell in tests]
        weighing = [variable for line in self.lines for weight in line.weights for variable in weight.variables]
        return [*dict.fromkeys([*own, *weighing, *self.conditions])]

    @cached_property
    def place(self) -> Place:
        return self.land.rules.names.subject(self.demand.subject)

    def view(self, candidates: Sequence[int]) -> "View | None":
        """Nothing, unless its rule is known to apply."""
        key = [candidates[variable] for variable in self.watched]
        if self._last is None or self._last[0] != key:
            if not all(key) or not self.demand.guard.truth(candidates):
                return None
            self._last = key, View(self, candidates)
        return self._last[1]

    def stops(self, line: Line, candidates: Sequence[int]) -> list[Stop]:
        found, least, most, tests = [], 0, 0, self.land.tests
        for length, cell in enumerate(line.cells):
            test = tests.get(cell)
            if test and candidates[test.variable] & ~test.mask:
                found.append(Stop(length, least, most))
                if not candidates[test.variable] & test.mask:
                    return found
            if self.is_plain:
                least = most = length + 1
            else:
                masks = {variable: candidates[variable] for variable in line.weights[length].variables}
                if test and test.variable in masks:
                    masks[test.variable] &= test.mask
                weight = line.weights[length].range(masks)
                least, most = least + weight.least, most + weight.most
        return [*found, Stop(len(line.cells), least, most)]


class View:
    """What one viewer sees in one position. Its lines are known by their index, as `way`s."""

    def __init__(self, viewer: Viewer, candidates: Sequence[int]) -> None:
        self.viewer = viewer
        self.land = viewer.land
        self.place = viewer.place
        self.lines = viewer.lines
        self.ways = range(len(viewer.lines))
        self.stops = [viewer.stops(line, candidates) for line in viewer.lines]
        self.seen = sum([stops[0].least for stops in self.stops])
        self.room = sum([stops[-1].most for stops in self.stops])
        self.allowed = viewer.amounts.allowed(candidates)
        self.least, self.most = lowest(self.allowed), highest(self.allowed)
        self.is_broken = not self.allowed & span(self.seen, self.room)
        self.is_settled = all(len(stops) == 1 for stops in self.stops)

    def cells(self, way: int, start: int, stop: int) -> int:
        return self.land.sets.set_of(self.lines[way].cells[start:stop])

    def tip(self, way: int) -> int:
        """The first cell that is not known to be in view."""
        length = self.stops[way][0].length
        return self.cells(way, length, length + 1)

    def rooms(self) -> list[int]:
        """The most that each line can give."""
        return [stops[-1].most for stops in self.stops]

    def why_asked(self, state: State) -> Grounds:
        return self.viewer.demand.grounds + Grounds(as_marked(state, self.viewer.conditions))

    def why_weighed(self, state: State, way: int, length: int) -> Grounds:
        weights = self.lines[way].weights[:length]
        return Grounds(as_marked(state, [variable for weight in weights for variable in weight.variables]))

    def why_clear(self, state: State, way: int, length: int) -> Grounds:
        """The marks on the first so many cells that let it see through them."""
        return self.land.why(state, self.cells(way, 0, length), True) + self.why_weighed(state, way, length)

    def why_seen(self, state: State, ways: Iterable[int]) -> Grounds:
        return Grounds.of(self.why_clear(state, way, self.stops[way][0].length) for way in ways)

    def why_past_tips(self, state: State, ways: Iterable[int]) -> Grounds:
        """Why it would see so far along these lines, if it saw their tips."""
        return Grounds.of(self.why_clear(state, way, self.stops[way][1].length) for way in ways)

    def why_room(self, state: State, ways: Iterable[int]) -> Grounds:
        rooms = {way: self.stops[way][-1].length for way in ways}
        blockers = sum(self.cells(way, room, room + 1) for way, room in rooms.items())
        weights = Grounds.of(self.why_weighed(state, way, room) for way, room in rooms.items())
        return self.land.why(state, blockers, False) + weights

    def saying(self) -> list[Words]:
        """The rule's own sentence, unless the clue is just a count of what it sees."""
        viewer = self.viewer
        is_evident = viewer.is_plain and self.least == self.most and viewer.demand.subject.numbers
        return [] if is_evident else [self.land.rules.names.saying(viewer.demand.rule)]

    def amount(self, amount: int, has_noun: bool = False) -> str:
        noun = self.viewer.noun
        if noun is None:
            return f"a total of {amount}"
        return noun.counted(amount) if has_noun or not self.viewer.is_plain else count(amount)

    def total(self, amount: int) -> str:
        """As its clue would have it."""
        return self.amount(amount + self.viewer.counts_itself)

    def spread(self, amounts: Mapping[int, int], in_all: bool = False) -> str:
        """Such as "two right and one down". `in_all` is for a phrase that has to add up to the clue."""
        has_noun = self.lines[0].direction is None
        parts = [
            f"{self.amount(each, has_noun)} {self.lines[way].heading}".strip() for way, each in amounts.items() if each
        ]
        return listing(["itself", *parts] if in_all and self.viewer.counts_itself else parts) or "nothing"

    def all_seen(self) -> str:
        return self.spread({way: self.stops[way][0].least for way in self.ways}, in_all=True)

    def fault(self, state: State) -> Outcome:
        """For one that `is_broken`."""
        if not self.allowed:
            marks = Grounds()
            words = Clause(self.place, "ask", "for a count that it can't have, however much or little it sees")
        elif self.seen > self.most and not self.saying():
            marks = self.why_seen(state, self.ways)
            in_view = self.land.at(sum(self.cells(way, 0, self.stops[way][0].length) for way in self.ways), PATTERN)
            words = Clause(self.place, "count", in_view.called(f"at least {self.total(self.seen)}"))
        elif self.seen > self.most:
            marks = self.why_seen(state, self.ways)
            words = Clause(self.place, "see", marks_of(marks, PATTERN, self.all_seen()), ", which is too many")
        elif self.room < self.least:
            marks = self.why_room(state, self.ways)
            room = self.spread(dict(enumerate(self.rooms())), in_all=True)
            only = room if room == "nothing" else f"only {room}"
            words = Clause(self.place, "have", marks_of(marks, BLOCKER, f"room for {only}"))
        else:
            marks = self.why_seen(state, self.ways) + self.why_room(state, self.ways)
            totals = Phrase("from", self.total(self.seen), "to") if self.seen < self.room else None
            words = Clause(
                self.place, "see", totals, marks_of(marks, PATTERN, self.total(self.room)), ", which won't do"
            )
        return Outcome(words, self.why_asked(state) + marks)
