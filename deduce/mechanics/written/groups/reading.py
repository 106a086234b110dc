"""Finds the rules that measure groups, and writes each as quotas."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deduce.engine.argument import Grounds
from deduce.engine.facts import bits
from deduce.language.expression import COMPARISONS, Expr, Kind
from deduce.language.grounding.demands import Demand
from deduce.language.grounding.focus import Focus, focus_on
from deduce.language.subjects import lone_cell
from deduce.language.vocabulary import MEASURES
from deduce.mechanics.written.connection.members import is_same_test
from deduce.mechanics.written.groups.amounts import MEASURED, AmountGrounder
from deduce.mechanics.written.groups.land import Land, is_simple, noun_for
from deduce.mechanics.written.groups.quotas import CELL, SUCH, Measure, Quota
from deduce.mechanics.written.groups.rewriting import (
    as_counts,
    literal,
    measures_in,
    replaced,
    spelling,
    swapped,
    with_own,
    with_own_number,
)
from deduce.reasoning.terms.areas import Area
from deduce.reasoning.terms.term import Test, Value
from deduce.reasoning.terms.tests import ALWAYS, Is
from deduce.reasoning.terms.values import ONE, when

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

_ADDING = ("size", "count", "sum")
# What means the same for every group.
_OPERATORS = ("and", "or", "not", "+", "-", "*", "//", "%", "abs", "amount", *COMPARISONS)
_ARITHMETIC = {*_OPERATORS, *MEASURES, "literal", "setting", MEASURED.op}
# A quota that hangs on more marks than this is left to the plain techniques.
_MOST_READ = 4


def _is_of_group(expr: Expr) -> bool:
    return expr.op in _ADDING and expr.args[-1].op == "group"


def _is_of_cells(expr: Expr) -> bool:
    return expr.op in (*_ADDING, "min", "max") and expr.args[-1].op == "cells"


def _sole_measure(test: Expr) -> Expr | None:
    """What it measures of a group's cells, if that is one thing and all the rest of it is arithmetic."""
    measures = measures_in(test, _is_of_cells)
    is_arithmetic = len(measures) == 1 and swapped(test, measures, MEASURED).ops <= _ARITHMETIC
    return measures[0] if is_arithmetic else None


def _is_area_of(land: Land, area: Area) -> bool:
    if land.area.tests.keys() != area.tests.keys() or land.area.variables != area.variables:
        return False
    return all(test is ALWAYS or is_same_test(test, land.tests.get(cell)) for cell, test in area.tests.items())


class QuotaReader:
    def __init__(self, rules: "WrittenRules") -> None:
        self._rules = rules
        self._grounder = rules.grounder
        self._domains = rules.board.model.domains
        self._amounts = AmountGrounder(rules.layers, self._domains)
        self._lands: dict[Hashable, Land | None] = {}
        self._measures: dict[Hashable, Measure | None] = {}
        self.quotas: dict[Land, list[Quota]] = {}
        # The demands that their quotas state in full.
        self.stated: list[Demand] = []
        for rule in rules.statement.rules:
            if rule.each.form == "group":
                for demand in rules.demands_of(rule):
                    self._read_every_group(demand)
            elif "group" in rule.must.ops:
                for demand in rules.demands_of(rule):
                    self._read_seeded(demand)
        for rule in rules.statement.rules:
            if rule.each.form == "group":
                for demand in rules.demands_of(rule):
                    if demand not in self.stated and (land := self._land(rule.each.test)):
                        self.quotas[land] += [*self._of_clues(demand, land)]

    def _land(self, test: Expr | None) -> Land | None:
        """Tests that are spelt differently but pass the same cells share a land."""
        if test is None or test.reads_subject:
            return None
        if (key := spelling(test)) not in self._lands:
            self._lands[key] = self._new_land(test)
        return self._lands[key]

    def _new_land(self, test: Expr) -> Land | None:
        area = self._grounder.area(test)
        if not is_simple(area):
            return None
        for known in self.quotas:
            if _is_area_of(known, area):
                return known
        land = Land(self._rules, area, test)
        self.quotas[land] = []
        return land

    def _measure(self, expr: Expr) -> Measure | None:
        if expr.op not in _ADDING:
            return None
        if (key := spelling(*expr.args[:-1])) not in self._measures:
            self._measures[key] = self._new_measure(expr)
        return self._measures[key]

    def _new_measure(self, expr: Expr) -> Measure | None:
        sets, cells, read = self._grounder.sets, self._rules.printed.grid.cells, expr.args[0]
        if expr.op == "size":
            return Measure(sets, dict.fromkeys(cells, ONE), CELL, self._domains)
        may_be_untold = self._rules.printed.has_untold and not read.ops.isdisjoint(("number", "setting"))
        if read.reads_subject or "group" in read.ops or (expr.op == "sum" and may_be_untold):
            return None
        weights: dict[int, Value] = {}
        for cell in cells:
            focus = self._focus(cell)
            is_sum = expr.op == "sum"
            weights[cell] = self._grounder.value(read, focus) if is_sum else when(self._grounder.test(read, focus))
            if weights[cell].range(self._domains).least < 0 or len(weights[cell].variables) > 1:
                return None
        noun = None if expr.op == "sum" else noun_for(self._rules, read) or SUCH
        return Measure(sets, weights, noun, self._domains)

    def _focus(self, cell: int) -> Focus:
        return focus_on(lone_cell(self._rules.printed, cell))

    def _quota(
        self, demand: Demand, test: Expr, measured: Expr, focus: Focus, seeds: int | None, guard: Test = ALWAYS
    ) -> Quota | None:
        if not (measure := self._measure(measured)):
            return None
        amounts = self._amounts.amounts(test, measured, focus, measure.most(self._grounder.sets.everywhere))
        if len(amounts.variables) + len(guard.variables) > _MOST_READ:
            return None
        allowed = amounts.allowed(self._domains)
        return Quota(demand, measure, amounts, allowed, seeds, False, guard, demand.grounds)

    def _keep(self, land: Land, quota: Quota) -> None:
        self.quotas[land].append(quota)
        if quota.is_steady:
            self.stated.append(quota.demand)

    def _read_seeded(self, demand: Demand) -> None:
        test = as_counts(demand.part)
        measures = measures_in(test, _is_of_group)
        if len(measures) != 1:
            return
        passing, scope = measures[0].args[-1].args
        passing, members = with_own_number(passing, demand.focus), self._grounder.members(scope, demand.focus)
        if any(member.present is not ALWAYS for member in members):
            return
        if not (land := self._land(passing)):
            is_own_cell = [member.cell for member in members] == [demand.focus.cell]
            if is_own_cell and self._rules.statement.vocabulary.has_digits:
                self._read_by_digit(demand, test, measures[0], passing)
            return
        seeds = land.sets.set_of(member.cell for member in members)
        is_own = len(members) == 1 and is_same_test(demand.guard, land.tests.get(members[0].cell))
        if quota := self._quota(demand, test, measures[0], demand.focus, seeds, ALWAYS if is_own else demand.guard):
            self._keep(land, replace(quota, is_own=is_own))

    def _read_by_digit(self, demand: Demand, test: Expr, measured: Expr, passing: Expr) -> None:
        """For a group of cells with the subject's digit: there is a land for each digit."""
        cell, guard = demand.focus.cell, demand.guard
        variable = self._rules.layers.digits.variables[cell]
        if any(each != variable for each in guard.variables) or cell in self._rules.printed.holes:
            return
        is_stated = True
        for digit in bits(self._domains[variable]):
            if not guard.truth({variable: 1 << digit}):
                continue
            land = self._land(with_own(passing, "digit", digit))
            known = replaced(test, partial(_of_digit, digit))
            quota = self._quota(demand, known, measured, demand.focus, self._grounder.sets.bit[cell])
            if land and quota and is_same_test(Is(variable, 1 << digit, 0), land.tests.get(cell)):
                self.quotas[land].append(replace(quota, is_own=True))
                is_stated &= quota.is_steady
            else:
                is_stated = False
        if is_stated:
            self.stated.append(demand)

    def _read_every_group(self, demand: Demand) -> None:
        test, land = _with_condition(demand), self._land(demand.rule.each.test)
        measured = _sole_measure(test)
        if land and measured and (quota := self._quota(demand, test, measured, demand.focus, None)):
            self._keep(land, quota)

    def _of_clues(self, demand: Demand, land: Land) -> Iterator[Quota]:
        """Part of what a rule on every group asks: that which it asks of a group with a given clue in it."""
        condition = demand.rule.condition
        if condition and condition.op == "any" and condition.args[1].op == "cells" and condition.args[0].is_printed:
            test = as_counts(demand.part)
            measured, clue = _sole_measure(test), condition.args[0]
            if measured and not clue.reads_subject:
                for cell in self._grounder.area(clue).tests:
                    yield from self._own(demand, test, measured, cell, Grounds())
                return
        numbers = self._measure(Expr("count", Kind.VALUE, (Expr("has_number", Kind.TEST), Expr("cells", Kind.SCOPE))))
        caps = [each for each in self.quotas[land] if each.measure is numbers and each.seeds is None and each.most == 1]
        if not caps:
            return
        for cell, (number, *_) in self._rules.printed.numbers.items():
            if number.value is not None:
                test = replaced(_with_condition(demand), partial(_of_one_number, number.value))
                if measured := _sole_measure(test):
                    yield from self._own(demand, test, measured, cell, caps[0].grounds)

    def _own(self, demand: Demand, test: Expr, measured: Expr, cell: int, more: Grounds) -> Iterator[Quota]:
        if quota := self._quota(demand, test, measured, self._focus(cell), self._grounder.sets.bit[cell]):
            yield replace(quota, is_own=True, grounds=quota.grounds + more)


def _with_condition(demand: Demand) -> Expr:
    condition = demand.rule.condition
    if not condition:
        return as_counts(demand.part)
    return as_counts(Expr("or", Kind.TEST, (Expr("not", Kind.TEST, (condition,)), demand.part)))


def _of_one_number(number: int, expr: Expr) -> Expr | None:
    """What a measure of a group's numbers comes to, where it has only this one."""
    if not _is_of_cells(expr):
        return None
    return {"has_number": literal(1), "number": literal(number)}.get(expr.args[0].op)


def _of_digit(digit: int, expr: Expr) -> Expr | None:
    return literal(digit) if expr.op == "digit" else None
