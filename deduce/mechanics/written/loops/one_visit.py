"""An area that the loop enters only once. One stretch joins its two gates, and takes in all that it visits there."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.loop.sketch import Fault
from deduce.mechanics.loop.strands import Leftover
from deduce.mechanics.written.loops.asks import Ask
from deduce.mechanics.written.loops.crossings import Area, Crossings
from deduce.mechanics.written.loops.kinds import CellCount
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.citing import settled

_MOST_NAMED = 4


def _named(areas: Sequence[Area]) -> Words:
    """Such as "regions B, C and D"."""
    places = [area.place for area in areas]
    are_regions = len(places) > 1 and all(place.letter for place in places)
    if len(places) > _MOST_NAMED:
        cells = tuple(cell for place in places for cell in place.cells)
        return Place(f"the {count(len(places))} {'regions' if are_regions else 'areas'} shown", PATTERN, cells)
    return Phrase("regions", Series(place.called(place.letter) for place in places)) if are_regions else Series(places)


class Stretch(NamedTuple):
    cells: list[int]
    lines: list[int]


class SingleVisits:
    def __init__(self, rules: WrittenRules) -> None:
        self.area_of = rules.shape(Crossings).visited_once
        self.areas = [*dict.fromkeys(self.area_of.values())]
        self._visits = rules.shape(Visits)
        self._course = self._visits.passages.course
        self.links = self._course.links

    @cached_property
    def inner(self) -> dict[Area, list[int]]:
        """The links within each."""
        edges = self._visits.passages.edges
        return {area: sorted({e for cell in area.cells for e in edges[cell]} - {*area.rim}) for area in self.areas}

    @cached_property
    def counts(self) -> dict[Area, list[Ask]]:
        """Those that lie within each."""
        found: dict[Area, list[Ask]] = {area: [] for area in self.areas}
        for ask in self._visits.asks:
            area = self.area_of.get(ask.cells[0])
            if isinstance(ask, CellCount) and area and area.cells.issuperset(ask.cells):
                found[area].append(ask)
        return found

    def stretch(self, values: Sequence[int], area: Area) -> Stretch | None:
        """Its visit, if that is drawn from gate to gate."""
        gates = area.having(values, LINE)
        if len(gates) != 2:
            return None
        cells, lines = [next(end for end in self.links.ends[gates[0]] if end in area.cells)], gates[:1]
        while True:
            onward, _ = self.links.sorted_by(values, cells[-1])
            if len(onward) != 2:
                return None
            lines.append(next(line for line in onward if line != lines[-1]))
            if lines[-1] == gates[1]:
                return Stretch(cells, lines)
            cells.append(self.links.across(lines[-1], cells[-1]))

    def spoils(self, values: Sequence[int], edge: int) -> Callable[[], Fault] | None:
        if not self.areas or edge not in self.links.ends or values[edge] != LINE:
            return None
        ends = dict.fromkeys(self.area_of.get(end) for end in self.links.ends[edge])
        faults = (self._left_too_soon(values, area) for area in ends if area)
        fault = next(filter(None, faults), None) or self._short_circuit(values, edge)
        return (lambda: fault) if fault else None

    def _left_too_soon(self, values: Sequence[int], area: Area) -> Fault | None:
        stretch = self.stretch(values, area)
        if stretch is None:
            return None
        cells, lines = stretch
        grounds = area.grounds + Grounds(rules=[self._course.rule])
        finish = Phrase("finish its one visit to", area.place)
        for line in self.inner[area]:
            if values[line] == LINE and line not in lines:
                return Fault(Phrase(finish, "without", self.links.line(line, BLOCKER)), [*lines, line], grounds)
        rest = sorted(area.cells.difference(cells))
        after = list(values)
        for edge in (*area.rim, *self.inner[area]):
            after[edge] = LINE if edge in lines else EMPTY
        for ask in self.counts[area]:
            if ask.is_broken(after):
                spoiling = ask.spoiling(after, ask.fewest(ask.masks(after), {}))
                return Fault(Phrase(finish, "and", spoiling), lines, grounds + ask.grounds)
        for stop in filter(None, (self._visits.stop(values, cell) for cell in rest)):
            marks = [*lines, *map(variable_of, stop.grounds.premises)]
            cited = Grounds((), stop.grounds.clues, stop.grounds.rules)
            return Fault(Phrase(finish, "without", stop.place), marks, grounds + cited)
        return None

    def _short_circuit(self, values: Sequence[int], start: int) -> Fault | None:
        """Follows the loop on from a line. It leaves an area by the other gate, however it gets there."""
        links, lines, areas, cells = self.links, [start], list[Area](), set[int]()
        one, cell = links.ends[start]
        if one in self.area_of and self.area_of[one] is self.area_of.get(cell):
            return None
        while cell not in cells:
            area = self.area_of.get(cell)
            both = area.having(values, LINE) if area else links.sorted_by(values, cell)[0]
            if len(both) != 2:
                return None
            here = area.cells if area else {cell}
            cells |= here
            if area:
                areas.append(area)
            lines.append(next(line for line in both if line != lines[-1]))
            cell = next(end for end in links.ends[lines[-1]] if end not in here)
        leftover = self._left_out(values, cells) if areas and lines[-1] == start else None
        if leftover is None:
            return None
        outcome = Phrase("close after one visit", "each" if areas[1:] else None, "to", _named(areas))
        outcome = Phrase(outcome, ", leaving", leftover.outcome)
        grounds = Grounds.of([self._course.too_short(leftover), *(area.grounds for area in areas)])
        return Fault(outcome, [*lines, *leftover.variables], grounds)

    def _left_out(self, values: Sequence[int], cells: set[int]) -> Leftover | None:
        beside = (self.area_of.get(other) for cell in sorted(cells) for _, other in self.links.around[cell])
        for area in (*filter(None, beside), *self.areas):
            if 0 not in area.times and area.cells.isdisjoint(cells):
                needed = area.grounds
                return Leftover(Phrase("out", area.place), (), needed.clues, needed.rules)
        return self._course.leftover(values, cells)


class _OnVisits(Technique):
    def __init__(self, rules: WrittenRules) -> None:
        self._visits = SingleVisits(rules)
        self._rule = rules.shape(Visits).passages.course.rule
        self._links = self._visits.links


class VisitOver(_OnVisits):
    def units(self) -> Sequence[Sequence[int]]:
        return [[*area.rim, *self._visits.inner[area]] for area in self._visits.areas]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        area = self._visits.areas[unit]
        rest = [has(edge, EMPTY) for edge in self._visits.inner[area] if state.placed[edge] == OPEN]
        if rest and (stretch := self._visits.stretch(state.placed, area)):
            yield Finding(rest, partial(self._argue, area, stretch.lines))

    def _argue(self, area: Area, lines: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            visit = Place("its one visit", PATTERN, variables=tuple(lines))
            rest = Place("the rest of it", TARGET, variables=tuple(map(variable_of, shown)))
            reason = Clause("the loop", "have", "finished", visit, "to", area.place)
            return Account(area.place, [reason], Clause("the loop", "keep out of", rest), gist=reason)

        return Argument(area.grounds + Grounds(settled(state, lines), rules=[self._rule]), account, is_one_stroke=True)


class VisitTooShort(_OnVisits):
    """One more line would end a visit, or a round of visits, with something left out."""

    def units(self) -> Sequence[None]:
        return [None] if self._visits.areas else []

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        values, visits = state.placed.copy(), self._visits
        entered = [area for area in visits.areas if area.having(values, LINE)]
        for edge in sorted({edge for area in entered for edge in (*area.rim, *visits.inner[area])}):
            if values[edge] == OPEN:
                values[edge] = LINE
                found = visits.spoils(values, edge)
                values[edge] = OPEN
                if found and edge in (fault := found()).edges:
                    areas = sum(area.demand.subject.name in fault.grounds.rules for area in entered)
                    yield Finding([has(edge, EMPTY)], partial(self._argue, edge, fault), Load(length=2 * areas))

    def _argue(self, edge: int, fault: Fault, state: State, _: Sequence[Fact]) -> Argument:
        marks, gap = settled(state, fault.edges), self._links.at([edge], TARGET)
        loop = Place("the loop", PATTERN, variables=tuple(map(variable_of, marks)))
        joining = gap.called(f"with a line {self._links.whereabouts(edge)}")
        reason = Phrase(joining, ",", loop, "would", fault.outcome)
        account = Account(
            gap.called(self._links.gap_name(edge)), [reason], Clause(gap.called("that gap"), "be", "empty")
        )
        return Argument(fault.grounds + Grounds(marks), lambda _: account)
