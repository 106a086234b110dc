"""What a rule asks of one subject."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from deduce.engine.argument import Grounds
from deduce.language.expression import Expr
from deduce.language.grounding.focus import Focus, focus_on
from deduce.language.grounding.grounder import Grounder
from deduce.language.statement import Rule
from deduce.language.subjects import Subject
from deduce.reasoning.terms.areas import EveryPiece
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import ALWAYS, NEVER, all_of, any_of, both, negated

_PIECES_REMEMBERED = 2000
# A stretch that has too much of these can't be mended by making it longer.
_GROWING = ("size", "borders", "count")


@dataclass(frozen=True, eq=False)
class Demand:
    """One `part` of a rule's `must`, between its `and`s, for one subject: if the `guard` holds, so must the `test`.

    A stretch's subject has the stretch's own cells. For `each: group`, the subject is the grid and the test is an
    `EveryPiece`, which takes in the rule's `if`.
    """

    subject: Subject
    part: Expr
    guard: Test
    test: Test

    @property
    def rule(self) -> Rule:
        return self.subject.rule

    @property
    def focus(self) -> Focus:
        return focus_on(self.subject)

    @cached_property
    def whole(self) -> Test:
        return any_of([negated(self.guard), self.test])

    @cached_property
    def grounds(self) -> Grounds:
        """Whatever else it reads of the printed board needs no citing."""
        return Grounds(clues=filter(None, [self.subject.clue]), rules=[self.subject.name])


def demands_on(subject: Subject, grounder: Grounder, every_variable: Sequence[int]) -> Iterator[Demand]:
    """Without those that hold whatever is filled in."""
    form, test = subject.rule.each.form, subject.rule.each.test
    for part in subject.rule.must.conjuncts():
        if test and form == "stretch":
            found = _stretches(subject, part, grounder, test)
        elif test and form == "group":
            found = [_groups(subject, part, grounder, test, every_variable)]
        else:
            found = [_demand(subject, part, grounder, grounder.test(test, focus_on(subject)) if test else ALWAYS)]
        yield from (demand for demand in found if grounder.simplest(demand.whole) is not ALWAYS)


def _demand(subject: Subject, part: Expr, grounder: Grounder, applies: Test) -> Demand:
    condition, focus = subject.rule.condition, focus_on(subject)
    guard = both(applies, grounder.test(condition, focus)) if condition else applies
    test = ALWAYS if guard is NEVER else grounder.full_test(part, focus)
    return Demand(subject, part, guard, test if test.variables else grounder.simplest(test))


def _is_a_ceiling(rule: Rule, part: Expr) -> bool:
    """Whether a stretch that breaks it does so as part of any longer one, too."""
    if rule.condition or part.op not in ("<", "<=") or part.args[1].op not in ("literal", "setting"):
        return False
    *tests, scope = part.args[0].args or [part]
    return part.args[0].op in _GROWING and scope.op == "cells" and not any(test.reads_subject for test in tests)


def _stretches(line: Subject, part: Expr, grounder: Grounder, test: Expr) -> list[Demand]:
    area, cells = grounder.area(test), line.cells
    passes = [area.tests.get(cell, NEVER) for cell in cells]
    # The ends of a stretch that is too long already don't matter, so only the shortest such need be named.
    ends_matter = test.is_printed or not (part.is_printed and _is_a_ceiling(line.rule, part))
    found: dict[object, Demand] = {}
    # Where they don't, a stretch that stops by here lies within one that was not too long.
    short_until = 0
    for start in range(len(cells)):
        within: Test = ALWAYS
        for stop in range(start + 1, len(cells) + 1):
            if (within := both(within, passes[stop - 1])) is NEVER:
                break
            if stop <= short_until:
                continue
            beyond = [*passes[max(start - 1, 0) : start], *passes[stop : stop + 1]] if ends_matter else []
            if (applies := all_of([within, *map(negated, beyond)])) is NEVER:
                continue
            demand = _demand(replace(line, cells=cells[start:stop]), part, grounder, applies)
            if ends_matter:
                found[start, stop] = demand
            elif demand.test is NEVER:
                found[stop] = demand
                break
            else:
                short_until = stop
    return [*found.values()]


def _groups(grid: Subject, part: Expr, grounder: Grounder, test: Expr, every_variable: Sequence[int]) -> Demand:
    @lru_cache(_PIECES_REMEMBERED)
    def test_of(cells: tuple[int, ...]) -> Test:
        return _demand(replace(grid, cells=cells), part, grounder, ALWAYS).whole

    condition = grid.rule.condition
    is_printed = part.is_printed and (not condition or condition.is_printed)
    return Demand(grid, part, ALWAYS, EveryPiece(grounder.area(test), test_of, () if is_printed else every_variable))
