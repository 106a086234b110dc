"""The plain statement of the rules: whether a finished grid obeys them, word for word."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import field, replace
from itertools import groupby, pairwise, permutations, takewhile
from math import prod
from typing import NamedTuple

from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.board.polyominoes import Shape, shape_of
from deduce.board.printed import Numbers, Printed
from deduce.board.scopes import parallel_lines, ring_round, scope_rays
from deduce.engine.values import plain_value
from deduce.language.expression import Expr
from deduce.language.statement import Rule
from deduce.language.subjects import Subject, lone_cell, subjects_of
from deduce.language.vocabulary import MEASURES

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
}
_OF_ALL: dict[str, Callable[[list[int]], int]] = {
    "sum": sum,
    "product": prod,
    "min": lambda values: min(values, default=0),
    "max": lambda values: max(values, default=0),
}


@plain_value
class Filling:
    """What a solver has put on the grid. A hole has no state, and a digit of 0 is none."""

    states: dict[int, str] = field(default_factory=dict)
    digits: dict[int, int] = field(default_factory=dict)
    # Each is a cell and the direction of one of its lines, or of one of its walls.
    links: frozenset[tuple[int, int]] = frozenset()
    walls: frozenset[tuple[int, int]] = frozenset()


class Member(NamedTuple):
    cell: int
    distance: int


Rays = list[list[Member]]


class Focus(NamedTuple):
    """Whose words they are: the subject's, or those of a cell that is being looked at."""

    subject: Subject
    cell: int
    numbers: Numbers
    distance: int = 0
    is_subject: bool = False


def focus_on(subject: Subject) -> Focus:
    return Focus(subject, subject.cells[0], subject.numbers, is_subject=True)


def _numbered(cells: Iterable[int]) -> list[Member]:
    return [Member(cell, distance) for distance, cell in enumerate(cells, 1)]


def _flat(rays: Rays) -> list[Member]:
    return [member for ray in rays for member in ray]


class Interpreter:
    """A value of None is a `?`. With no filling, it can still read what is printed."""

    def __init__(self, printed: Printed, filling: Filling | None = None) -> None:
        self._printed = printed
        self._grid = printed.grid
        self._filling = filling or Filling()

    def subjects(self, rule: Rule) -> list[Subject]:
        """Without the cells that fail the test of its `each` on what is printed."""
        subjects = subjects_of(rule, self._printed, [self.measure(size) or 0 for size in rule.each.sizes])
        if rule.each.form != "cell" or not rule.each.test:
            return subjects
        tests = [test for test in rule.each.test.conjuncts() if test.is_printed]
        return [subject for subject in subjects if all(self.test(test, focus_on(subject)) for test in tests)]

    def measure(self, expr: Expr) -> int | None:
        """A value that is about no cell."""
        return self.value(expr, self._in_cell(0))

    def passes(self, test: Expr, cell: int) -> bool:
        """A test that is about no subject but the cell."""
        return self.test(test, self._in_cell(cell))

    def _in_cell(self, cell: int) -> Focus:
        return focus_on(lone_cell(self._printed, cell))

    def holds(self, subject: Subject) -> bool:
        return all(self.test(subject.rule.must, focus_on(each)) for each in self.bound(subject))

    def bound(self, subject: Subject) -> Iterator[Subject]:
        """What the rule binds on this grid: the subject, or its stretches or groups, if they pass the rule's `if`."""
        condition = subject.rule.condition
        for cells in self._parts(subject):
            part = replace(subject, cells=cells)
            if not condition or self.test(condition, focus_on(part)):
                yield part

    def _parts(self, subject: Subject) -> list[tuple[int, ...]]:
        form, test = subject.rule.each.form, subject.rule.each.test
        if test is None:
            return [subject.cells]
        if form == "cell":
            return [subject.cells] if self.test(test, focus_on(subject)) else []
        passing = {cell for cell in subject.cells if self.passes(test, cell)}
        if form == "stretch":
            return [tuple(cells) for passes, cells in groupby(subject.cells, passing.__contains__) if passes]
        groups = []
        while passing:
            groups.append(tuple(self._joined([min(passing)], passing.__contains__)))
            passing.difference_update(groups[-1])
        return groups

    def _joined(self, seeds: Iterable[int], passes: Callable[[int], bool]) -> list[int]:
        found = {seed for seed in seeds if passes(seed)}
        unopened = list(found)
        while unopened:
            for other in self._grid.neighbours(unopened.pop()):
                if other not in found and passes(other):
                    found.add(other)
                    unopened.append(other)
        return sorted(found)

    def _at(self, focus: Focus, cell: int, distance: int = 0) -> Focus:
        return Focus(focus.subject, cell, self._printed.numbers.get(cell, ()), distance)

    def _owner(self, op: str, focus: Focus) -> Focus:
        if op == "this":
            return focus_on(focus.subject)
        return self._at(focus, focus.subject.cells[0 if op == "head" else -1])

    def _passing(self, test: Expr, focus: Focus) -> Callable[[Member], bool]:
        return lambda member: self.test(test, self._at(focus, *member))

    def _passing_cells(self, test: Expr, scope: Expr, focus: Focus) -> list[int]:
        return [member.cell for member in filter(self._passing(test, focus), _flat(self.scope(scope, focus)))]

    def test(self, expr: Expr, focus: Focus) -> bool:
        op, args = expr.op, expr.args
        if not args:
            return self._word(expr, focus)
        if op in _COMPARISONS:
            left, right = self.value(args[0], focus), self.value(args[1], focus)
            return left is None or right is None or _COMPARISONS[op](left, right)
        match op:
            case "and":
                return all(self.test(part, focus) for part in args)
            case "or":
                return any(self.test(part, focus) for part in args)
            case "not":
                return not self.test(args[0], focus)
            case "this" | "head" | "tail":
                return self.test(args[0], self._owner(op, focus))
            case "any" | "all":
                results = map(self._passing(args[0], focus), _flat(self.scope(args[1], focus)))
                return any(results) if op == "any" else all(results)
            case "among":
                value, numbers = self.value(args[0], focus), self.numbers(args[1], focus)
                return any(value is None or number in (None, value) for number in numbers)
            case "distinct":
                values = [value for value in self._values(args[0], _flat(self.scope(args[1], focus)), focus) if value]
                return len(set(values)) == len(values)
            case "connected":
                cells = self._passing_cells(args[0], args[1], focus)
                return len(self._joined(cells[:1], set(cells).__contains__)) == len(set(cells))
            case "same_runs":
                return self._has_runs(args[0], self.numbers(args[1], focus), focus)
            case "same_shape":
                return self._shape(args[0], focus) == self._shape(args[1], focus)
            case "no_twin":
                return self._has_no_twin(args[0], focus)
        return self._is_matched(args[0], args[1], focus)

    def _word(self, expr: Expr, focus: Focus) -> bool:
        cell, grid, filling = focus.cell, self._grid, self._filling
        digit = filling.digits.get(cell, 0)
        match expr.op:
            case "state":
                return filling.states.get(cell) == expr.name
            case "symbol":
                return expr.name in self._printed.symbols.get(cell, ())
            case "cell" | "hole":
                return (cell in self._printed.holes) == (expr.op == "hole")
            case "edge":
                return len(grid.neighbours(cell)) < len(DIRECTIONS)
            case "has_number":
                return bool(focus.numbers)
            case "has_digit":
                return digit > 0
            case "blank":
                return digit == 0 and cell not in self._printed.holes
            case "odd" | "even":
                return digit > 0 and digit % 2 == int(expr.op == "odd")
            case "inside":
                # A walk in from the frame crosses the loop an odd number of times.
                return sum((other, LEFT) in filling.walls for other in (cell, *grid.ray(cell, LEFT))) % 2 == 1
        up, right, down, left = ((cell, way) in filling.links for way in (UP, RIGHT, DOWN, LEFT))
        if expr.op == "straight":
            return (up and down) or (left and right)
        if expr.op == "turn":
            return (up or down) and (left or right)
        return up or down or left or right

    def numbers(self, expr: Expr, focus: Focus) -> list[int | None]:
        if expr.op == "list":
            return [each.value for each in expr.args]
        if expr.op == "numbers":
            return [number.value for number in focus.numbers]
        return self.numbers(expr.args[0], self._owner(expr.op, focus))

    def runs(self, expr: Expr, focus: Focus) -> list[int]:
        """The lengths that a `blocks` or a `ring` finds."""
        passes = self._passing(expr.args[0], focus)
        if expr.op == "blocks":
            lines = [[*map(passes, ray)] for ray in self.scope(expr.args[1], focus)]
        else:
            ring = [cell is not None and passes(Member(cell, 1)) for cell in ring_round(self._grid, focus.cell)]
            start = 0 if all(ring) else ring.index(False)
            lines = [ring[start:] + ring[:start]]
        return [len([*run]) for line in lines for is_on, run in groupby(line) if is_on]

    def _has_runs(self, expr: Expr, numbers: Sequence[int | None], focus: Focus) -> bool:
        found, wanted = self.runs(expr, focus), [number for number in numbers if number != 0]
        if len(found) != len(wanted):
            return False
        orders = permutations(found) if expr.op == "ring" else [tuple(found)]
        return any(all(number in (None, run) for number, run in zip(wanted, order, strict=True)) for order in orders)

    def _shape(self, expr: Expr, focus: Focus) -> Shape:
        cells = set(self._passing_cells(expr.args[0], expr.args[1], focus))
        return shape_of(map(self._grid.locate, cells)) if cells else ()

    def _has_no_twin(self, test: Expr, focus: Focus) -> bool:
        def pattern(line: Sequence[int]) -> list[bool]:
            return [*map(self._passing(test, focus), _numbered(line))]

        own = focus.subject.cells
        return pattern(own) not in map(pattern, parallel_lines(self._grid, own, focus.subject.line == "row"))

    def _is_matched(self, one: Expr, other: Expr, focus: Focus) -> bool:
        import networkx

        grid = self._grid
        firsts = [("first", cell) for cell in grid.cells if self.test(one, self._at(focus, cell))]
        seconds = {("second", cell) for cell in grid.cells if self.test(other, self._at(focus, cell))}
        graph: networkx.Graph[tuple[str, int]] = networkx.Graph()
        graph.add_nodes_from([*firsts, *seconds])
        for first in firsts:
            beside = (("second", cell) for cell in grid.neighbours(first[1]))
            graph.add_edges_from((first, second) for second in beside if second in seconds)
        return len(networkx.bipartite.hopcroft_karp_matching(graph, firsts)) == len(graph)

    def _values(self, expr: Expr, members: Sequence[Member], focus: Focus) -> list[int | None]:
        return [self.value(expr, self._at(focus, *member)) for member in members]

    def value(self, expr: Expr, focus: Focus) -> int | None:
        op, args = expr.op, expr.args
        if not args:
            return self._value_word(expr, focus)
        if op in _ARITHMETIC:
            left, right = self.value(args[0], focus), self.value(args[1], focus)
            return None if left is None or right is None else _ARITHMETIC[op](left, right)
        match op:
            case "this" | "head" | "tail":
                return self.value(args[0], self._owner(op, focus))
            case "amount":
                return int(self.test(args[0], focus))
            case "abs":
                value = self.value(args[0], focus)
                return None if value is None else abs(value)
        rays = self.scope(args[-1], focus)
        match op:
            case "size":
                return len(_flat(rays))
            case "count":
                return sum(map(self._passing(args[0], focus), _flat(rays)))
            case "run":
                return sum(len([*takewhile(self._passing(args[0], focus), ray)]) for ray in rays)
            case "borders":
                region_of = self._printed.region_of
                return sum(region_of[a.cell] is not region_of[b.cell] for ray in rays for a, b in pairwise(ray))
            case "arm":
                return sum(self._arm(focus.cell, ray) for ray in rays)
            case "crossings":
                cells = {member.cell for member in _flat(rays)}
                return sum(other not in cells for cell in cells for other in self._linked(cell))
        return self._of_values(expr, rays, focus)

    def _of_values(self, expr: Expr, rays: Rays, focus: Focus) -> int | None:
        """A `?` among the values makes the whole a `?`."""
        read = [self._values(expr.args[-2], ray, focus) for ray in rays]
        if any(None in ray for ray in read):
            return None
        by_ray = [[value or 0 for value in ray] for ray in read]
        values = [value for ray in by_ray for value in ray]
        if expr.op == "rises":
            return sum(value > max([0, *ray[:index]]) for ray in by_ray for index, value in enumerate(ray))
        if expr.op == "nth":
            place = self.value(expr.args[0], focus)
            if place is None:
                return None
            return values[place - 1] if 1 <= place <= len(values) else 0
        return _OF_ALL[expr.op]([value for value in values if value])

    def _value_word(self, expr: Expr, focus: Focus) -> int | None:
        if expr.op in MEASURES:
            return self._printed.measure(expr.op)
        match expr.op:
            case "literal":
                return expr.value
            case "setting":
                return self._printed.values[expr.name]
            case "number":
                return focus.numbers[0].value if focus.numbers else 0
            case "digit":
                return self._filling.digits.get(focus.cell, 0)
            case "distance":
                return focus.distance
            case "sides":
                return sum((focus.cell, way) in self._filling.walls for way in DIRECTIONS)
        row, column = self._grid.locate(focus.cell)
        return row + 1 if expr.op == "row_number" else column + 1

    def _linked(self, cell: int) -> list[int]:
        return sorted(self._grid.ray(cell, way)[0] for way in DIRECTIONS if (cell, way) in self._filling.links)

    def _arm(self, origin: int, ray: Sequence[Member]) -> int:
        cells = [origin, *(member.cell for member in ray if member.cell != origin)]
        return len([*takewhile(lambda pair: pair[1] in self._linked(pair[0]), pairwise(cells))])

    def scope(self, expr: Expr, focus: Focus) -> Rays:
        op, args = expr.op, expr.args
        if not args:
            return [_numbered(cells) for cells in self._scope_word(op, focus)]
        if op in ("this", "head", "tail"):
            return self.scope(args[0], self._owner(op, focus))
        rays = self.scope(args[1], focus)
        if op == "both":
            earlier = self.scope(args[0], focus)
            taken = {member.cell for member in _flat(earlier)}
            return earlier + [[member for member in ray if member.cell not in taken] for ray in rays]
        if op == "first":
            most = self.value(args[0], focus)
            return rays if most is None else [ray[: max(most, 0)] for ray in rays]
        passes = self._passing(args[0], focus)
        if op == "where":
            return [[*filter(passes, ray)] for ray in rays]
        if op == "until":
            return [[*takewhile(lambda member: not passes(member), ray)] for ray in rays]
        members = _flat(rays)
        if op == "between":
            ends = [index for index, member in enumerate(members) if passes(member)] or [0]
            return [_numbered(member.cell for member in members[ends[0] + 1 : ends[-1]])]
        return [_numbered(self._joined((member.cell for member in members), lambda cell: passes(Member(cell, 0))))]

    def _scope_word(self, word: str, focus: Focus) -> Sequence[Sequence[int]]:
        subject, cell = focus.subject, focus.cell
        match word:
            case "cells":
                return [subject.cells]
            case "rest":
                return [subject.cells[1:]]
            case "itself":
                return [(cell,)]
            case "linked":
                return [self._linked(cell)]
            case "ahead" if focus.is_subject and subject.outside:
                return [subject.cells]
            case "ahead":
                arrows = [subject.direction, *(number.arrow for number in focus.numbers)]
                return [self._grid.ray(cell, way) for way in arrows if way is not None][:1]
        return scope_rays(self._printed, word, cell)
