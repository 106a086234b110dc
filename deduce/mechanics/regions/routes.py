"""A region can't have a cell if the way there would do plain harm, such as shutting another region in."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import islice

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series, Words, Would
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.faults import first_fault, weight_of
from deduce.mechanics.regions.layouts import FaultIn, Ways
from deduce.mechanics.regions.shortfalls import purpose
from deduce.reasoning.cases import Outcome, weigh
from deduce.reasoning.citing import marks_of

# Those that hold for a part of a region too.
_TESTS = ("twins", "pockets", "neighbours")


class _OnWays(Technique):
    work = 1000

    def __init__(self, regions: ArrowRegions) -> None:
        self._regions = regions
        self._sets = regions.sets
        self._tests = [regions.layout_tests[name] for name in _TESTS]

    def units(self) -> Sequence[None]:
        return [None]

    def _open_cells(self, region: ArrowRegion) -> Iterator[int]:
        return self._sets.singly(region.extent.reach & ~region.held)


class Fence(_OnWays):
    """The cell itself, with those that the region can't get to it without, does the harm."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for region in self._regions.regions(state):
            for cell in self._open_cells(region):
                gates = region.extent.gates(cell)
                fault = first_fault(self._tests, region, region.held | cell | gates)
                if fault and weight_of(fault) <= MOST_CASES:
                    load = Load(cases=weight_of(fault), length=1 + gates.bit_count())
                    yield Finding(region.barring(cell), partial(self._argue, region, cell, gates), load)

    def _argue(self, region: ArrowRegion, cell: int, gates: int, state: State, wanted: Sequence[Fact]) -> Argument:
        fault = first_fault(self._tests, region, region.held | cell | gates)
        assert fault is not None
        for gate in self._sets.singly(gates):
            fewer = first_fault(self._tests, region, region.held | cell | gates & ~gate)
            if fewer and weight_of(fewer) <= weight_of(fault):
                gates, fault = gates & ~gate, fewer
        words, grounds = fault()
        subject, target = region.place(), region.adding(cell)
        if not gates:
            reasons: list[Words] = [Phrase(Clause(subject, "can't take", target), ":", Would(words))]
        else:
            way, marks = _only_way(region, cell, gates)
            reasons = [Phrase(Would(way), ", and", Would(words))]
            grounds += marks
        account = Account(subject, reasons, region.result(wanted), link="so" if gates else None)
        return Argument(grounds + region.why_held(region.held), lambda _: account)


def _only_way(region: ArrowRegion, cell: int, gates: int) -> Outcome:
    measurements = {gate: region.extent.without(gate).why_beyond(cell) for gate in region.sets.singly(gates)}
    found = {gate: shortfall for gate, shortfall in measurements.items() if shortfall}
    grounds, _ = region.why_measured(
        lambda extent: all(extent.without(gate).is_beyond(cell, shortfall) for gate, shortfall in found.items())
    )
    stops = [stop for stop in region.extent.stops if any(stop in shortfall.stops for shortfall in found.values())]
    through = Clause(region.called(grounds), "must go", "through", region.adding(gates), marks_of(grounds, BLOCKER))
    aim = purpose(region, stops, region.adding(cell))
    return Outcome(Phrase(aim, ",", through), grounds)


class _Routes(Ways):
    def __init__(self, region: ArrowRegion, cell: int, routes: list[int], fault_in: FaultIn, state: State) -> None:
        super().__init__(state, region, [region.held | route for route in routes], fault_in)
        self._own = region
        self._cell = cell
        self._routes = set(routes)

    def deductions(self) -> Iterator[Sequence[Fact]]:
        if not self.sound:
            yield self._own.barring(self._cell)

    def load(self) -> Load:
        return Load(cases=self.weighed, length=max(map(int.bit_count, self._routes)))

    def marks(self, cells: int) -> dict[int, int]:
        """A route says nothing of the rest of the region."""
        return {}

    @cached_property
    def _why_no_other(self) -> Grounds:
        grounds, _ = self._own.why_measured(
            lambda extent: all(route in self._routes for route in extent.routes(self._cell))
        )
        return grounds

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self._why_no_other

    def doing(self, routes: Sequence[int]) -> Words:
        return Phrase("go by", Series(map(self.drawn, routes), "or"))

    def opening(self) -> list[Words]:
        region, marks = self._own, self._why_no_other
        target = region.sets.at(self._cell, TARGET)
        routes = Series(map(self.drawn, self.cases), "or")
        only = marks_of(marks, BLOCKER, "only by route")
        return [Clause(region.called(marks), "can get", "to", target, only, routes)]


class FewRoutes(_OnWays):
    """There are only a few routes to the cell, and each does some harm."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for region in self._regions.regions(state):
            fault_in = cache(partial(first_fault, self._tests, region))
            for cell in self._open_cells(region):
                routes = [*islice(region.extent.routes(cell), MOST_CASES + 1)]
                are_few = 0 < len(routes) <= MOST_CASES and routes != [cell]
                if are_few and all(fault_in(region.held | route) for route in routes):
                    yield from weigh(state, partial(_Routes, region, cell, routes, fault_in))
