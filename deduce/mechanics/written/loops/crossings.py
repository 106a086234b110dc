"""Rules that count the loop's crossings of an area's rim. An area that it crosses at most twice gets just one visit."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import rim
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Words
from deduce.language.expression import Expr, Kind
from deduce.language.grounding.demands import Demand
from deduce.mechanics.loop.sketch import Fault
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.citing import settled
from deduce.reasoning.indexes import by_each
from deduce.reasoning.terms.tests import ALWAYS

_MOST_NAMED = 3


@dataclass(frozen=True, eq=False)
class Area:
    """The loop crosses its `rim` one of these numbers of `times`."""

    demand: Demand
    place: Place
    cells: frozenset[int]
    rim: Sequence[int]
    times: Sequence[int]
    grounds: Grounds

    def having(self, values: Sequence[int], value: int) -> list[int]:
        return [edge for edge in self.rim if values[edge] == value]

    def times_left(self, values: Sequence[int]) -> list[int]:
        least, most = len(self.having(values, LINE)), len(self.rim) - len(self.having(values, EMPTY))
        return [times for times in self.times if least <= times <= most]

    def against(self, values: Sequence[int]) -> list[int]:
        """The marks that rule out the other numbers of times."""
        lines, crosses = self.having(values, LINE), self.having(values, EMPTY)
        is_over = any(times < len(lines) for times in self.times)
        is_under = any(times > len(self.rim) - len(crosses) for times in self.times)
        return [*(lines if is_over else ()), *(crosses if is_under else ())]

    def duty(self) -> Words:
        """Such as "the loop crosses the border of region B twice"."""
        if len(self.times) <= _MOST_NAMED:
            times = listing(map(_how_often, self.times), "or")
        else:
            times = f"an even number of times, from {self.times[0]} to {self.times[-1]}"
        return Phrase("the loop must cross the border of", self.place, times)


def _how_often(times: int) -> str:
    return {0: "not at all", 1: "once", 2: "twice"}.get(times) or f"{count(times)} times"


def _measured(expr: Expr) -> Iterator[Expr]:
    """The parts of a test that read the marks, and are more than arithmetic and logic."""
    if expr.is_printed:
        return
    if not expr.args or expr.op in ("this", "head", "tail") or expr.args[-1].kind is Kind.SCOPE:
        yield expr
    else:
        for argument in expr.args:
            yield from _measured(argument)


class Crossings(Shape):
    @cached_property
    def areas(self) -> list[Area]:
        if not self.rules.statement.uses("crossings") or not self.rules.shape(Visits).loop:
            return []
        return [area for demand in self.rules.demands if (area := self._area_of(demand))]

    def _area_of(self, demand: Demand) -> Area | None:
        parts = [*_measured(demand.part)]
        if demand.guard is not ALWAYS or demand.rule.each.form == "group":
            return None
        if not parts or not all(part.op == "crossings" and part.args[0].is_printed for part in parts):
            return None
        scopes = (self.rules.grounder.members(part.args[0], demand.focus) for part in parts)
        cells, *others = (frozenset(member.cell for member in scope) for scope in scopes)
        course = self.rules.shape(Visits).passages.course
        edges = [edge for edge in rim(course.links.around, sorted(cells)) if edge not in course.links.fixed]
        if not edges or any(other != cells for other in others):
            return None

        def holds(lines: int) -> bool:
            masks = {edge: 1 << (LINE if index < lines else EMPTY) for index, edge in enumerate(edges)}
            return bool(demand.test.truth(masks))

        allowed = [*filter(holds, range(len(edges) + 1))]
        even = [times for times in allowed if times % 2 == 0]
        # Whatever goes in comes out.
        grounds = demand.grounds + Grounds(rules=[course.rule] if even != allowed else [])
        return Area(demand, self._place(demand, cells), cells, edges, even, grounds) if even else None

    def _place(self, demand: Demand, cells: frozenset[int]) -> Place:
        subject = self.rules.names.subject(demand.subject)
        if cells == frozenset(demand.subject.cells) and not demand.subject.clue:
            return subject
        regions = self.rules.printed.regions if self.rules.statement.uses_regions else ()
        region = next((region for region in regions if cells == frozenset(region.cells)), None)
        if region:
            return self.rules.names.region(region)
        return Place("the marked area", PATTERN, tuple(sorted(cells)))

    @cached_property
    def visited_once(self) -> dict[int, Area]:
        """By cell: areas that don't overlap, and that the loop enters at most once."""
        found: dict[int, Area] = {}
        for area in self.areas:
            if area.times[-1] == 2 and area.cells.isdisjoint(found):
                found |= dict.fromkeys(area.cells, area)
        return found

    @cached_property
    def _areas_by_rim(self) -> dict[int, list[Area]]:
        return by_each(self.areas, lambda area: area.rim)

    def reads(self, edge: int) -> list[int]:
        """All that `spoils` looks at."""
        return [each for area in self._areas_by_rim.get(edge, ()) for each in area.rim]

    def spoils(self, values: Sequence[int], edge: int) -> Callable[[], Fault] | None:
        for area in self._areas_by_rim.get(edge, ()):
            if not area.times_left(values):
                return partial(_miscrossing, area, values)
        return None

    def covered(self) -> Collection[Demand]:
        return [area.demand for area in self.areas]

    def clash_detectors(self) -> list[Technique]:
        return [_WrongCrossings(self.areas)] if self.areas else []


def _miscrossing(area: Area, values: Sequence[int]) -> Fault:
    lines = len(area.having(values, LINE))
    most = lines + len(area.having(values, OPEN))
    if lines > area.times[-1] or lines == most > 0:
        outcome = Phrase("cross the border of", area.place, _how_often(lines))
    else:
        outcome = Phrase(f"have {'only ' if most else ''}{counted(most, 'way')} in or out of", area.place)
    return Fault(outcome, area.against(values), area.grounds)


class _OnAreas(Technique):
    def __init__(self, areas: Sequence[Area]) -> None:
        self._areas = areas

    def units(self) -> Sequence[Sequence[int]]:
        return [area.rim for area in self._areas]


class _WrongCrossings(_OnAreas):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if not self._areas[unit].times_left(state.placed):
            yield Finding((), partial(self._argue, self._areas[unit]))

    def _argue(self, area: Area, state: State, _: Sequence[Fact]) -> Argument:
        against, lines = area.against(state.placed), len(area.having(state.placed, LINE))
        most = lines + len(area.having(state.placed, OPEN))
        marks = Place("", BLOCKER, variables=tuple(against))
        if lines > area.times[-1]:
            found = Clause("it", "cross", marks.called(_how_often(lines)))
        else:
            found = Clause("it", "have", marks.called(counted(most, "place")), "to cross")
        account = Account(area.place, [Phrase(area.duty(), ", but", found)])
        return Argument(area.grounds + Grounds(settled(state, against)), lambda _: account)


class CrossingCount(_OnAreas):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        area, values = self._areas[unit], state.placed
        lines, free = len(area.having(values, LINE)), area.having(values, OPEN)
        left = area.times_left(values)
        if free and left in ([lines], [lines + len(free)]):
            value = EMPTY if left == [lines] else LINE
            yield Finding([has(edge, value) for edge in free], partial(self._argue, area))

    def _argue(self, area: Area, state: State, wanted: Sequence[Fact]) -> Argument:
        [times], is_full = area.times_left(state.placed), value_of(wanted[0]) == EMPTY
        cited = [*area.against(state.placed), *area.having(state.placed, LINE if is_full else EMPTY)]
        marks, model = Place("", PATTERN if is_full else BLOCKER, variables=tuple(dict.fromkeys(cited))), state.model

        def account(shown: Sequence[Fact]) -> Account:
            if not is_full:
                only = Clause("it", "have", marks.called(f"only {counted(times, 'place')} left"))
                gist = Clause("the loop", "need", "the last ways in and out of", area.place)
                return Account(area.place, [Phrase(area.duty(), ", and", only)], model.stating(shown), gist=gist)
            rest = Place("nowhere else" if times else "nowhere", TARGET, variables=tuple(map(variable_of, shown)))
            done = Clause("it", "cross", marks.called(_how_often(times)), "already") if times else None
            reason = Phrase(area.duty(), done and Phrase(", and", done))
            gist = Clause("the loop", "have", "all its crossings of", area.place)
            return Account(area.place, [reason], Clause("it", "cross", "that border", rest), gist=gist)

        return Argument(area.grounds + Grounds(settled(state, cited)), account)
