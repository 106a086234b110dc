"""Picks out the rules that say that some cells are connected, and those that are reasoned about along with them."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deduce.engine.technique import Technique
from deduce.language.expression import COMPARISONS, Expr
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Limits, are_twins, limits_of
from deduce.mechanics.written.connection.members import Members, is_same_test
from deduce.mechanics.written.connection.pieces import pieces_of
from deduce.mechanics.written.connection.placing import Placed, WrongShapes
from deduce.mechanics.written.connection.plane import Chequer, Frame, Rivals, Unenclosed, chequer_limits, chequers_of
from deduce.mechanics.written.connection.sketch import Field
from deduce.mechanics.written.connection.twins import Repeated, Twinned, twin_sets
from deduce.mechanics.written.connection.ways_out import CutOff
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.barriers import Barriers
from deduce.reasoning.terms.areas import Area, Connected, EveryPiece, FloodCount
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.tests import ALWAYS, Is

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules


_AT_LEAST_ONE = ((">", 0), ("!=", 0), (">=", 1))


def _reads_only_the_edge(part: Expr) -> bool:
    """Whether all that it asks of a group is how many of its cells are on the edge."""
    if part.op in ("any", "count"):
        return [argument.op for argument in part.args] == ["edge", "cells"]
    return part.op in (*COMPARISONS, "not", "literal") and all(map(_reads_only_the_edge, part.args))


def _fill_the_grid(one: Members, other: Members) -> bool:
    """Whether each cell is in just one of the two."""
    everywhere = one.sets.everywhere
    are_everywhere = all(one.sets.set_of(each.own) == everywhere for each in (one, other))
    return are_everywhere and other.masks(everywhere, 0) == one.masks(0, everywhere)


def _area_led_to(frame: int, demand: Demand) -> Area | None:
    """The area, if it says that its cell, when in that area, has a path through it to the frame."""
    test, cell = demand.test, demand.subject.cells[0]
    if not isinstance(test, Compare) or not isinstance(count := test.left, FloodCount) or not count.counted:
        return None
    area = count.flood.area
    is_own = is_same_test(demand.guard, area.tests.get(cell)) and [*count.flood.seeds.tests] == [cell]
    asks_for_one = not test.right.variables and (test.op, test.right.range({}).least) in _AT_LEAST_ONE
    is_of_the_edge = not area.sets.set_of(count.counted.tests) & ~frame
    return area if is_own and asks_for_one and is_of_the_edge else None


def _always(demand: Demand, cells: int) -> Sequence[Demand]:
    return [demand]


def _by_cell(members: Members, demands: dict[int, Demand], cells: int) -> Sequence[Demand]:
    return [demands[cell] for cell in members.sets.cells(cells) if cell in demands]


class Connections(Shape):
    def __init__(self, rules: "WrittenRules") -> None:
        super().__init__(rules)
        self._members: dict[object, Members] = {}
        self._limits: dict[Members, Limits] = {}

    def members(self, area: Area) -> Members:
        """Areas that are spelt apart, but have the same tests, share theirs."""
        key = tuple(
            (cell, (test.variable, test.mask) if isinstance(test, Is) else test) for cell, test in area.tests.items()
        )
        if key not in self._members:
            self._members[key] = Members(self.rules, area)
        return self._members[key]

    def limits(self, members: Members) -> Limits:
        if members not in self._limits:
            every = [*limits_of(members, self.rules.demands), *chequer_limits(members, self.chequers)]
            self._limits[members] = Limits(members, every)
        return self._limits[members]

    @cached_property
    def _barriers(self) -> Barriers:
        return Barriers(self.rules.grounder.sets)

    @cached_property
    def joins(self) -> list[Join]:
        return [
            Join(self.rules, demand, self.members(demand.test.area), self._barriers)
            for demand in self.rules.demands
            if isinstance(demand.test, Connected)
        ]

    @cached_property
    def simple_joins(self) -> list[Join]:
        """Those that always apply, and in which one variable decides each cell."""
        return [join for join in self.joins if join.members.is_simple and join.demand.guard is ALWAYS]

    @cached_property
    def _whole_joins(self) -> dict[Members, Join]:
        """Those of them that take in the whole grid, and whose cells have a name."""
        return {join.members: join for join in self.simple_joins if join.is_everywhere and join.members.noun}

    @cached_property
    def fields(self) -> list[Field]:
        joins = [join for members, join in self._whole_joins.items() if members.other_noun]
        return [Field(join, self.limits(join.members), self._frame(join.members)) for join in joins]

    def _frame(self, members: Members) -> Frame | None:
        """If all the cells that are out must be connected too."""
        for rivals in self.rivals:
            for one, other in (rivals, reversed(rivals)) if rivals.other.is_connected else ():
                if one.members is members and _fill_the_grid(members, other.members):
                    return Frame(Rivals(one, other))
        return None

    def _reaching_the_frame(self) -> Iterator[Unenclosed]:
        sets, frame = self._barriers.sets, self._barriers.frame
        inner = sets.cells(sets.everywhere & ~frame)
        by_area: dict[Area, dict[int, Demand]] = {}
        for demand in self.rules.demands if inner and self.rules.statement.uses("edge") else ():
            test = demand.test
            if isinstance(test, EveryPiece) and not demand.rule.condition and _reads_only_the_edge(demand.part):
                if test.test_of((inner[0],)).truth({}) is False:
                    yield Unenclosed(self.members(test.area), False, partial(_always, demand))
            elif area := _area_led_to(frame, demand):
                by_area.setdefault(area, {})[demand.subject.cells[0]] = demand
        for area, demands in by_area.items():
            if all(cell in demands for cell in inner if cell in area.tests):
                members = self.members(area)
                yield Unenclosed(members, False, partial(_by_cell, members, demands))

    @cached_property
    def rivals(self) -> list[Rivals]:
        connected = [
            Unenclosed(members, True, partial(_always, join.demand)) for members, join in self._whole_joins.items()
        ]
        kinds = [*connected, *(kind for kind in self._reaching_the_frame() if kind.members.noun)] if connected else []
        return [
            Rivals(one, other)
            for index, one in enumerate(connected)
            for other in kinds[index + 1 :]
            if one.members.excludes(other.members)
        ]

    @cached_property
    def chequers(self) -> list[Chequer]:
        return [chequer for rivals in self.rivals for chequer in chequers_of(rivals)]

    def _tested_by(self, op: str) -> list[Limits]:
        """For the simple areas whose tests are given to this function."""
        calls = (part for rule in self.rules.statement.rules for part in rule.must.walk() if part.op == op)
        tests = [call.args[0] for call in calls if not call.args[0].reads_subject]
        every = dict.fromkeys(self.members(self.rules.grounder.area(test)) for test in tests)
        return [self.limits(members) for members in every if members.noun and members.other_noun]

    @cached_property
    def pieces(self) -> list[Placed]:
        joins = [join for join in self.simple_joins if not join.is_everywhere]
        every = self._tested_by("connected") if joins else []
        return [
            (piece, self._whole_joins.get(limits.members)) for limits in every for piece in pieces_of(joins, limits)
        ]

    @cached_property
    def numbered(self) -> list[Limits]:
        """The limits on each area in which a number may not be able to repeat."""
        statement = self.rules.statement
        if not statement.uses("number") or not statement.states:
            return []
        listed = self._tested_by("where") if statement.uses("distinct") else []
        return [*dict.fromkeys([*listed, *(field.limits for field in self.fields)])]

    @cached_property
    def twins(self) -> list[Twinned]:
        if not self.rules.statement.uses("distinct"):
            return []
        return [twins for limits in self.numbered for twins in twin_sets(limits)]

    def covered(self) -> Collection[Demand]:
        shapes = [rivalry.demand for piece, _ in self.pieces for rivalry in piece.rivalries]
        distinct = [
            demand
            for members in dict.fromkeys(twins.members for twins in self.twins)
            for demand in self.rules.demands
            if demand.part.op == "distinct" and are_twins(members, demand)
        ]
        return [*(join.demand for join in self.simple_joins), *shapes, *distinct]

    def clash_detectors(self) -> list[Technique]:
        return [CutOff(self.simple_joins), WrongShapes(self.pieces), Repeated(self.twins)]
