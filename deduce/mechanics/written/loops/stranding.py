"""A cell with two ways left needs them both if it is visited. So the loop can't miss a partner that one leads to."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place
from deduce.mechanics.written.loops.asks import Ask
from deduce.mechanics.written.loops.passages import VISITED
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import as_marked


class _Neighbour(NamedTuple):
    """A partner, and the variable that is tied to its being visited."""

    cell: int
    variable: int
    ask: Ask


class Stranding(Technique):
    def __init__(self, rules: WrittenRules) -> None:
        self._visits = visits = rules.shape(Visits)
        self._links = visits.passages.links
        self._neighbours: dict[int, list[_Neighbour]] = {}
        tied = {ties[0].cells[0]: variable for variable, ties in visits.ties.items()}
        for ask in visits.implied_partners:
            for cell, other in (ask.cells, reversed(ask.cells)):
                self._neighbours.setdefault(cell, []).append(_Neighbour(other, tied[other], ask))
        self._cells = [*self._neighbours]

    def units(self) -> Sequence[Sequence[int]]:
        edges = self._visits.passages.edges
        return [[*edges[cell], *(each.variable for each in self._neighbours[cell])] for cell in self._cells]

    def _needed(self, state: State, neighbour: _Neighbour) -> list[Fact]:
        visited = self._visits.values_when(neighbour.variable, VISITED)
        is_possible = visited & state.candidates[neighbour.variable]
        return narrowing(state, neighbour.variable, visited) if is_possible else []

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell = self._cells[unit]
        lines, ways = self._links.sorted_at(state, cell)
        if lines or len(ways) != 2:
            return
        beyond = [self._links.across(way, cell) for way in ways]
        partners = [each for each in self._neighbours[cell] if each.cell in beyond]
        if facts := [*dict.fromkeys(fact for each in partners for fact in self._needed(state, each))]:
            yield Finding(facts, partial(self._argue, cell, partners))

    def _argue(self, cell: int, partners: Sequence[_Neighbour], state: State, wanted: Sequence[Fact]) -> Argument:
        links, model = self._links, state.model
        used = [each for each in partners if each.variable in map(variable_of, wanted)]
        crosses = links.empties_at(state, cell)
        own = as_marked(state, [each.variable for each in used])
        grounds = Grounds([*crosses, *own], rules=[self._visits.passages.course.rule_at[cell]])

        def account(shown: Sequence[Fact]) -> Account:
            subject, result = links.point(cell, PATTERN), model.stating(shown)
            two = Place("only two ways out", BLOCKER, variables=tuple(map(variable_of, crosses)))
            missed = links.grid.at({each.cell for each in used if each.variable in map(variable_of, shown)}, CASE, "or")
            case = Phrase("if the loop missed", missed, ",", subject, "would be a dead end, and missed too")
            if noun := self._visits.missed_noun(used[0].variable):
                being = noun.being(1)
                case = Phrase("if", missed, f"were {being},", subject, f"would be a dead end, and so {being} too")
            sayings = dict.fromkeys(each.ask.saying() for each in used)
            gist = Phrase(result, ", to keep a way through", subject)
            return Account(subject, [*sayings, Clause(subject, "have", two), case], result, gist=gist)

        return Argument(Grounds.of([grounds, *(each.ask.grounds for each in used)]), account)
