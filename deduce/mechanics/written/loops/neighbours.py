"""Areas that get one visit each are themselves like cells on a loop: it comes from one neighbour and goes to another.

Two lines between the same two areas would shut the loop in. So an area with just two neighbours left is joined to both.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.loops.crossings import Area, Crossings
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.citing import settled

_NOT_TWICE = "the loop can't go back the way it came without closing early"


class _Between(NamedTuple):
    """An area that has just two neighbours left."""

    area: Area
    neighbours: Sequence[Area]
    crosses: Sequence[int]

    def words(self) -> Words:
        only = Place("only", BLOCKER, variables=tuple(self.crosses))
        leads = Clause(self.area.place, "lead", only, "to", Series(each.place for each in self.neighbours))
        return Phrase(leads, ", so", Clause("the loop", "join", "it to each"))


class TwoNeighbours(Technique):
    def __init__(self, rules: WrittenRules) -> None:
        course = rules.shape(Visits).passages.course
        self._links, self._rule = course.links, course.rule
        area_of = {cell: area for cell, area in rules.shape(Crossings).visited_once.items() if 0 not in area.times}
        # For each area whose neighbours are all areas too, the edges that lead to each.
        self._borders: dict[Area, dict[Area, list[int]]] = {}
        for area in dict.fromkeys(area_of.values()):
            beyond = {e: end for e in area.rim for end in self._links.ends[e] if end not in area.cells}
            if all(cell in area_of for cell in beyond.values()):
                self._borders[area] = {}
                for edge, cell in beyond.items():
                    self._borders[area].setdefault(area_of[cell], []).append(edge)
        self._areas = [*self._borders]

    def units(self) -> Sequence[Sequence[int]]:
        return [sorted({edge for each in (area, *self._borders[area]) for edge in each.rim}) for area in self._areas]

    def _between(self, values: Sequence[int], area: Area) -> _Between | None:
        borders = self._borders.get(area, {})
        neighbours = [other for other, edges in borders.items() if any(values[edge] != EMPTY for edge in edges)]
        crosses = [edge for other, edges in borders.items() if other not in neighbours for edge in edges]
        return _Between(area, neighbours, crosses) if len(neighbours) == 2 else None

    def _grounds(self, state: State, between: _Between) -> Grounds:
        """Each neighbour is the third area that a loop through the other two would leave out."""
        areas = (between.area, *between.neighbours)
        return Grounds.of([Grounds(settled(state, between.crosses), rules=[self._rule]), *(a.grounds for a in areas)])

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        area, values = self._areas[unit], state.placed
        borders = self._borders[area]
        if between := self._between(values, area):
            for other in between.neighbours:
                ways = [edge for edge in borders[other] if values[edge] != EMPTY]
                if len(ways) == 1 and values[ways[0]] == OPEN:
                    yield Finding([has(ways[0], LINE)], partial(self._argue_one_way, between, other))
        lines = {other: edge for other, edges in borders.items() for edge in edges if values[edge] == LINE}
        hemmed = [found for other in borders if other not in lines and (found := self._between(values, other))]
        hemmed = [found for found in hemmed if area in found.neighbours]
        joined = [*lines, *(found.area for found in hemmed)]
        if hemmed and len(joined) == 2:
            rest = [edge for other, edges in borders.items() if other not in joined for edge in edges]
            if facts := [has(edge, EMPTY) for edge in rest if values[edge] == OPEN]:
                argue = partial(self._argue_taken, area, lines, hemmed)
                yield Finding(facts, argue, Load(cases=2 * len(hemmed)))

    def _argue_one_way(self, between: _Between, other: Area, state: State, wanted: Sequence[Fact]) -> Argument:
        crosses = settled(state, self._borders[between.area][other])
        one = Place("just one way", BLOCKER, variables=tuple(map(variable_of, crosses)))
        reasons = [_NOT_TWICE, between.words(), Clause(one, "lead", "to", other.place)]
        account = Account(between.area.place, reasons, self._links.stating(wanted))
        return Argument(self._grounds(state, between) + Grounds(crosses), lambda _: account)

    def _argue_taken(
        self, area: Area, lines: dict[Area, int], hemmed: Sequence[_Between], state: State, _: Sequence[Fact]
    ) -> Argument:
        reasons: list[Words] = [_NOT_TWICE, *(between.words() for between in hemmed)]
        for other, line in lines.items():
            drawn = Place("a line", PATTERN, variables=(line,))
            reasons.append(Clause(area.place, "have", drawn, "to", other.place))

        def account(shown: Sequence[Fact]) -> Account:
            rest = Place("no line to any other neighbour", TARGET, variables=tuple(map(variable_of, shown)))
            return Account(area.place, reasons, Clause(area.place, "have", rest))

        marks = Grounds(settled(state, lines.values()))
        return Argument(Grounds.of([area.grounds, marks, *(self._grounds(state, each) for each in hemmed)]), account)
