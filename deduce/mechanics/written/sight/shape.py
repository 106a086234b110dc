"""The rules about how far a clue sees, on one board."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cached_property, partial
from itertools import takewhile

from deduce.board.grid import DIRECTIONS
from deduce.board.nouns import StateNoun
from deduce.engine.technique import Technique
from deduce.language.expression import Expr, Kind
from deduce.language.grounding.demands import Demand
from deduce.language.grounding.focus import Focus, Member, Ray
from deduce.mechanics.written.groups.amounts import AmountGrounder, span
from deduce.mechanics.written.groups.land import Land, is_simple, noun_for
from deduce.mechanics.written.groups.quotas import CELL
from deduce.mechanics.written.groups.rewriting import (
    as_counts,
    literal,
    measures_in,
    spelling,
    swapped,
    with_own_number,
)
from deduce.mechanics.written.groups.supposing import Supposition, Surroundings
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape
from deduce.mechanics.written.sight.counting import WrongView
from deduce.mechanics.written.sight.views import Line, Viewer
from deduce.reasoning.cases import Fault
from deduce.reasoning.digitsets import highest, lowest
from deduce.reasoning.indexes import by_each
from deduce.reasoning.terms.term import Value
from deduce.reasoning.terms.tests import ALWAYS, NEVER, both, negated
from deduce.reasoning.terms.values import ONE, when

# A clue that hangs on more marks than this, besides those that it sees, is left to the plain techniques.
_MOST_READ = 4


def is_sight(expr: Expr) -> bool:
    """Whether it measures what is seen up to a blocker that the solver has to find."""
    if expr.op == "run":
        return not expr.args[0].is_printed
    is_adding = expr.op in ("size", "count", "sum", "any", "all")
    return is_adding and expr.args[-1].op == "until" and not expr.args[-1].args[0].is_printed


def _clear_test(measure: Expr) -> Expr:
    if measure.op == "run":
        return measure.args[0]
    return Expr("not", Kind.TEST, (measure.args[-1].args[0],))


def _scope(measure: Expr) -> Expr:
    return measure.args[1] if measure.op == "run" else measure.args[-1].args[1]


def _summands(expr: Expr) -> list[Expr]:
    return [each for part in expr.args for each in _summands(part)] if expr.op == "+" else [expr]


def _are_one_sum(test: Expr, measures: Sequence[Expr]) -> bool:
    """Whether they measure the same thing in different directions, and are only ever added together."""
    kinds = {(each.op, spelling(*each.args[:-1], _clear_test(each))) for each in measures}
    uses = [part for part in test.walk() if is_sight(part)]
    is_added = any(set(measures) <= set(_summands(part)) for part in test.walk())
    return len(measures) == 1 or (len(kinds) == 1 and len(uses) == len(measures) and is_added)


def wrong_view(viewers: Iterable[Viewer], supposed: Supposition) -> Fault | None:
    views = (viewer.view(supposed.candidates) for viewer in viewers)
    return next((partial(view.fault, supposed.state) for view in views if view and view.is_broken), None)


class Sight(Shape):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules)
        self._lands: dict[Hashable, Land | None] = {}
        rules.shape(Surroundings).checks.append(lambda supposed: wrong_view(self.touched_by(supposed), supposed))

    def touched_by(self, supposed: Supposition) -> Iterable[Viewer]:
        return dict.fromkeys(viewer for variable in supposed.marks for viewer in self._watching.get(variable, ()))

    @cached_property
    def viewers(self) -> list[Viewer]:
        rules = [rule for rule in self.rules.statement.rules if any(map(is_sight, rule.must.walk()))]
        demands = [demand for rule in rules if rule.each.form != "group" for demand in self.rules.demands_of(rule)]
        return [viewer for viewer in map(self._viewer, demands) if viewer]

    @cached_property
    def _watching(self) -> dict[int, list[Viewer]]:
        """The steady ones, by variable."""
        return by_each((viewer for viewer in self.viewers if viewer.is_steady), lambda viewer: viewer.watched)

    @cached_property
    def _amounts(self) -> AmountGrounder:
        return AmountGrounder(self.rules.layers, self.rules.board.model.domains)

    def _land(self, test: Expr) -> Land | None:
        if (key := spelling(test)) not in self._lands:
            area = None if test.reads_subject else self.rules.grounder.area(test)
            self._lands[key] = Land(self.rules, area, test) if area and is_simple(area) else None
        return self._lands[key]

    def _viewer(self, demand: Demand) -> Viewer | None:
        test, domains = as_counts(demand.part), self.rules.board.model.domains
        measures = measures_in(test, is_sight)
        if not measures or not _are_one_sum(test, measures):
            return None
        measure, *others = measures
        land = self._land(with_own_number(_clear_test(measure), demand.focus))
        lines = self._lines(measures, land, demand.focus) if land else None
        if not land or not lines:
            return None
        ranges = [weight.range(domains) for line in lines for weight in line.weights]
        test = swapped(test, others, literal(0))
        amounts = self._amounts.amounts(test, measure, demand.focus, sum(each.most for each in ranges))
        if len(amounts.variables) + len(demand.guard.variables) > _MOST_READ or any(each.least < 0 for each in ranges):
            return None
        is_plain = measure.op != "sum" and all(each.least == each.most == 1 for each in ranges)
        allowed, numbers = amounts.allowed(domains), demand.subject.numbers
        sees_all_round = self._sees_all_round(demand.focus.cell, land, lines)
        if is_plain:
            # One past the most is far enough to show that it sees too many.
            far = highest(allowed) + 1
            lines = [Line(line.cells[:far], line.weights[:far], line.direction) for line in lines]
        number = (numbers[0].value or 0) if numbers else 0
        counts_itself = is_plain and number > 0 and allowed == 1 << (number - 1)
        noun = CELL if is_plain else self._noun(measure)
        return Viewer(demand, land, lines, amounts, noun, is_plain, counts_itself, sees_all_round)

    def _sees_all_round(self, origin: int, land: Land, lines: Sequence[Line]) -> bool:
        grid = self.rules.printed.grid
        rays = (tuple(takewhile(land.area.tests.__contains__, grid.ray(origin, way))) for way in DIRECTIONS)
        return {ray for ray in rays if ray} == {tuple(line.cells) for line in lines}

    def _noun(self, measure: Expr) -> StateNoun | None:
        return None if measure.op == "sum" else noun_for(self.rules, measure.args[0]) or StateNoun("such", False)

    def _lines(self, measures: Sequence[Expr], land: Land, focus: Focus) -> list[Line] | None:
        measure = measures[0]
        if measure.op == "sum" and self.rules.printed.has_untold and measure.args[0].ops & {"number", "setting"}:
            return None
        rays = [ray for each in measures for ray in self.rules.grounder.scope(_scope(each), focus) if ray]
        members = [member for ray in rays for member in ray]
        if any(each.present is not ALWAYS for each in members) or len({each.cell for each in members}) < len(members):
            return None
        lines = []
        for ray in rays:
            direction = self._direction(ray, focus.cell)
            if direction is None and len(rays) > 1:
                return None
            seen = [*takewhile(lambda member: member.cell in land.area.tests, ray)]
            weights = [self._weight(measure, land, focus, member) for member in seen]
            if any(len(weight.variables) > 1 for weight in weights):
                return None
            lines.append(Line([member.cell for member in seen], weights, direction))
        return [line for line in lines if line.cells]

    def _direction(self, ray: Ray, origin: int) -> int | None:
        cells, grid = {member.cell for member in ray}, self.rules.printed.grid
        return next((way for way in DIRECTIONS if cells.issubset(grid.ray(origin, way))), None)

    def _weight(self, measure: Expr, land: Land, focus: Focus, member: Member) -> Value:
        grounder = self.rules.grounder
        if measure.op == "sum":
            return grounder.value(measure.args[0], grounder.look(focus, member))
        if measure.op != "count":
            return ONE
        counts = grounder.passes(measure.args[0], focus, member)
        return ONE if both(land.area.tests[member.cell], negated(counts)) is NEVER else when(counts)

    def covered(self) -> Collection[Demand]:
        return [viewer.demand for viewer in self.viewers if self._is_plain_bound(viewer)]

    def _is_plain_bound(self, viewer: Viewer) -> bool:
        allowed = viewer.amounts.allowed(self.rules.board.model.domains)
        has_no_gaps = not allowed or allowed == span(lowest(allowed), highest(allowed))
        return viewer.is_steady and has_no_gaps

    def clash_detectors(self) -> list[Technique]:
        return [WrongView(self.viewers)]
