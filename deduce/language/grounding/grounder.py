"""Turns an expression, said of one subject, into a term."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, takewhile

from deduce.board.cellsets import CellSets
from deduce.board.scopes import parallel_lines, ring_round, scope_rays
from deduce.engine.facts import bits, union
from deduce.language.expression import COMPARISONS, Expr, Kind
from deduce.language.grounding.focus import Focus, Member, Ray, flat, focus_on, narrowed, ray_of, renumbered
from deduce.language.grounding.words import CellWords
from deduce.language.layers import Layers
from deduce.language.subjects import lone_cell
from deduce.language.vocabulary import OF_VALUES, OWNERS
from deduce.reasoning.terms.areas import Area, Connected, Flood, FloodCount, Joined, Matched, SameShape
from deduce.reasoning.terms.comparisons import OPPOSITES, Compare, Distinct
from deduce.reasoning.terms.lines import Blocks, NoTwin, Square
from deduce.reasoning.terms.term import Test, Value
from deduce.reasoning.terms.tests import ALWAYS, NEVER, Fixed, Is, all_of, any_of, both, fixed, negated, one_of
from deduce.reasoning.terms.values import (
    ZERO,
    Arithmetic,
    Constant,
    Extreme,
    Lookup,
    Nth,
    Product,
    Rises,
    Run,
    Total,
    total,
    when,
)


class Grounder:
    """What is printed is worked out at once, and what reads one variable becomes an `Is` or a `Lookup`."""

    def __init__(self, layers: Layers, domains: Sequence[int]) -> None:
        self.words = CellWords(layers)
        self.sets = CellSets(layers.printed.grid)
        self._printed = layers.printed
        self._grid = layers.printed.grid
        self._domains = domains
        self._areas: dict[Expr, Area] = {}
        self._states: dict[tuple[str, int], Test] = {}
        self._above: dict[tuple[Lookup, int], Test] = {}

    def look(self, focus: Focus, member: Member) -> Focus:
        return Focus(focus.subject, member.cell, self._printed.numbers.get(member.cell, ()), member)

    def owner(self, op: str, focus: Focus) -> Focus:
        """For `this`, `head` or `tail`."""
        subject = focus.subject
        return focus_on(subject) if op == "this" else self.look(focus, Member(subject.cells[0 if op == "head" else -1]))

    def passes(self, test: Expr, focus: Focus, member: Member) -> Test:
        """That it is in the scope, and passes."""
        return both(member.present, self._test_of(test, focus, member))

    def _fails(self, test: Expr, focus: Focus, member: Member) -> Test:
        return both(member.present, negated(self._test_of(test, focus, member)))

    def _test_of(self, test: Expr, focus: Focus, member: Member) -> Test:
        """A cell is in the scope of many subjects, and its state is the same test to them all."""
        if test.op != "state":
            return self.test(test, self.look(focus, member))
        if (key := (test.name, member.cell)) not in self._states:
            self._states[key] = self.test(test, self.look(focus, member))
        return self._states[key]

    def area(self, test: Expr, focus: Focus | None = None) -> Area:
        """All the cells of the grid that pass. With no `focus`, each is its own subject."""
        if focus and test.reads_subject:
            return Area(self.sets, {cell: self.passes(test, focus, Member(cell)) for cell in self._grid.cells})
        if test not in self._areas:
            tests = {cell: self.test(test, focus_on(lone_cell(self._printed, cell))) for cell in self._grid.cells}
            self._areas[test] = Area(self.sets, tests)
        return self._areas[test]

    def _area_of(self, members: Iterable[Member]) -> Area:
        tests: dict[int, Test] = {}
        for member in members:
            tests[member.cell] = any_of([tests.get(member.cell, NEVER), member.present])
        return Area(self.sets, tests)

    def area_within(self, test: Expr, scope: Expr, focus: Focus) -> Area:
        if scope.op == "grid" and not test.reads_subject:
            return self.area(test)
        return self._area_of(Member(each.cell, self.passes(test, focus, each)) for each in self.members(scope, focus))

    def flood(self, group: Expr, focus: Focus) -> Flood:
        return Flood(self.area(group.args[0], focus), self._area_of(self.members(group.args[1], focus)))

    def test(self, expr: Expr, focus: Focus) -> Test:
        return self.simplest(self.full_test(expr, focus))

    def simplest(self, test: Test) -> Test:
        if isinstance(test, Fixed | Is) or len(test.variables) > 1:
            return test
        if not test.variables:
            return fixed(bool(test.truth({})))
        domain = self._domains[variable := test.variables[0]]
        return one_of(variable, union(1 << each for each in bits(domain) if test.truth({variable: 1 << each})), domain)

    def full_test(self, expr: Expr, focus: Focus) -> Test:
        """A comparison stays one, however few variables it reads."""
        op, args = expr.op, expr.args
        if not args:
            return self.words.test(expr, focus)
        if op in OWNERS:
            return self.test(args[0], self.owner(op, focus))
        if op in COMPARISONS:
            untold = any_of(self._untold(side, focus) for side in args)
            if untold is ALWAYS:
                return untold
            return any_of([untold, Compare(op, self.value(args[0], focus), self.value(args[1], focus))])
        match op:
            case "and" | "or":
                return (all_of if op == "and" else any_of)(self.test(part, focus) for part in args)
            case "not":
                test = self.full_test(args[0], focus)
                return (
                    Compare(OPPOSITES[test.op], test.left, test.right) if isinstance(test, Compare) else negated(test)
                )
            case "any" if args[1].op == "group" and not args[0].reads_subject:
                return Compare(">", FloodCount(self.flood(args[1], focus), self.area(args[0])), ZERO)
            case "any":
                return any_of(self.passes(args[0], focus, member) for member in self.members(args[1], focus))
            case "all":
                return negated(any_of(self._fails(args[0], focus, member) for member in self.members(args[1], focus)))
            case "among":
                value, numbers = self.value(args[0], focus), self.numbers(args[1], focus)
                tests = [ALWAYS if each is None else Compare("==", value, Constant(each)) for each in numbers]
                return any_of([*tests, self._untold(args[0], focus)]) if tests else NEVER
            case "distinct":
                members = self.members(args[1], focus)
                told = (negated(self._untold(args[0], self.look(focus, member))) for member in members)
                return Distinct(
                    [each for each in self._values(args[0], narrowed(members, told), focus) if each != ZERO]
                )
            case "connected":
                return Connected(self.area_within(args[0], args[1], focus))
            case "same_shape":
                return SameShape(*(self.area_within(side.args[0], side.args[1], focus) for side in args))
            case "same_runs":
                lengths = [length for length in self.numbers(args[1], focus) if length != 0]
                return Blocks([*self._squares(args[0], focus)], lengths, args[0].op == "ring")
            case "no_twin":
                lines = [focus.subject.cells]
                lines += parallel_lines(self._grid, lines[0], focus.subject.line == "row")
                own, *others = ([self.passes(args[0], focus, member) for member in ray_of(line)] for line in lines)
                return NoTwin(own, others)
        return Matched(self.area(args[0], focus), self.area(args[1], focus))

    def _squares(self, runs: Expr, focus: Focus) -> Iterator[list[Square]]:
        def square(member: Member) -> Square:
            return Square(member.cell, member.present, self.test(runs.args[0], self.look(focus, member)))

        if runs.op == "ring":
            ring = ring_round(self._grid, focus.cell)
            yield [Square(None, ALWAYS, NEVER) if cell is None else square(Member(cell, ALWAYS, 1)) for cell in ring]
        else:
            yield from ([*map(square, ray)] for ray in self.scope(runs.args[1], focus))

    def numbers(self, expr: Expr, focus: Focus) -> list[int | None]:
        while expr.op in OWNERS:
            expr, focus = expr.args[0], self.owner(expr.op, focus)
        if expr.op == "list":
            return [each.value for each in expr.args]
        return [each.value for each in focus.numbers]

    def _untold(self, expr: Expr, focus: Focus) -> Test:
        """That the value is a `?`, or is made from one."""
        op = expr.op
        if not self._printed.has_untold or expr.ops.isdisjoint(("number", "setting")):
            return NEVER
        if op in ("number", "setting"):
            values = [self._printed.values[expr.name]] if op == "setting" else [n.value for n in focus.numbers[:1]]
            return fixed(None in values)
        if op in OWNERS:
            return self._untold(expr.args[0], self.owner(op, focus))
        own, read = expr.args, []
        if op in OF_VALUES:
            own, (value, scope) = expr.args[:-2], expr.args[-2:]
            read = [both(m.present, self._untold(value, self.look(focus, m))) for m in self.members(scope, focus)]
        return any_of([*read, *(self._untold(part, focus) for part in own if part.kind is Kind.VALUE)])

    def value(self, expr: Expr, focus: Focus) -> Value:
        value = self._value(expr, focus)
        if isinstance(value, Constant | Lookup) or len(value.variables) > 1:
            return value
        if not value.variables:
            return Constant(value.range({}).least)
        [variable] = value.variables
        table = {each: value.range({variable: 1 << each}).least for each in bits(self._domains[variable])}
        return Lookup(variable, table)

    def _values(self, expr: Expr, members: Ray, focus: Focus) -> list[Value]:
        """Nought for one that is not in the scope."""
        return [when(member.present, self.value(expr, self.look(focus, member))) for member in members]

    def _value(self, expr: Expr, focus: Focus) -> Value:
        op, args = expr.op, expr.args
        if not args:
            return self.words.value(expr, focus)
        if op in OWNERS:
            return self.value(args[0], self.owner(op, focus))
        if op == "amount":
            return when(self.test(args[0], focus))
        if args[-1].kind is not Kind.SCOPE:
            values = [self.value(part, focus) for part in args]
            if op in ("+", "-"):
                return total(values) if op == "+" else total(values[:1], values[1:])
            return Arithmetic(op, values)
        if op in ("size", "count") and args[-1].op == "group" and not (op == "count" and args[0].reads_subject):
            return FloodCount(self.flood(args[-1], focus), self.area(args[0]) if op == "count" else None)
        rays = self.scope(args[-1], focus)
        members = flat(rays)
        match op:
            case "sum":
                return total(self._values(args[0], members, focus))
            case "product":
                return Product(self._values(args[0], members, focus))
            case "min" | "max":
                return Extreme(self._values(args[0], members, focus), op == "max")
            case "rises":
                return total(Rises(self._values(args[0], ray, focus)) for ray in rays)
            case "nth":
                return self._nth(self.value(args[0], focus), args[1], members, focus)
            case "run":
                return total(self._run(ray, [self._fails(args[0], focus, m) for m in ray]) for ray in rays)
            case "arm":
                return total(self._arm([m for m in ray if m.cell != focus.cell], focus.cell) for ray in rays)
        return total(map(when, self.counted(expr, rays, focus)))

    def counted(self, expr: Expr, rays: Sequence[Ray], focus: Focus) -> list[Test]:
        """For `size`, `count`, `crossings` or `borders`: a test for each thing that it could count."""
        if expr.op == "size":
            return [member.present for member in flat(rays)]
        if expr.op == "count":
            return [self.passes(expr.args[0], focus, member) for member in flat(rays)]
        if expr.op == "crossings":
            within = self._area_of(flat(rays)).tests
            links = ((cell, other, line) for cell in within for other, line in self.words.links(cell).items())
            return [both(within[cell], line, negated(within.get(other, NEVER))) for cell, other, line in links]
        region_of = self._printed.region_of
        return [test for ray in rays for test in _after(ray, lambda a, b: fixed(region_of[a] is not region_of[b]))]

    def _nth(self, place: Value, read: Expr, members: Ray, focus: Focus) -> Value:
        if isinstance(place, Constant) and all(member.present is ALWAYS for member in members):
            is_there = 1 <= place.number <= len(members)
            return self.value(read, self.look(focus, members[place.number - 1])) if is_there else ZERO
        values = [self.value(read, self.look(focus, member)) for member in members]
        return Nth(place, [member.present for member in members], values)

    def _run(self, ray: Ray, ends: Sequence[Test]) -> Value:
        if any(member.present is not ALWAYS for member in ray):
            return total(when(member.present) for member in _before(ray, ends))
        reach = ends.index(ALWAYS) if ALWAYS in ends else len(ends)
        return Run([negated(end) for end in ends[:reach]])

    def _arm(self, ray: Ray, origin: int) -> Value:
        joins = _after([Member(origin), *ray], lambda one, other: self.words.links(one).get(other, NEVER))[1:]
        return self._run(ray, [both(member.present, negated(join)) for member, join in zip(ray, joins, strict=True)])

    def members(self, scope: Expr, focus: Focus) -> Ray:
        return flat(self.scope(scope, focus))

    def scope(self, expr: Expr, focus: Focus) -> list[Ray]:
        op, args = expr.op, expr.args
        if not args:
            return self._scope_word(op, focus)
        if op in OWNERS:
            return self.scope(args[0], self.owner(op, focus))
        if op == "group":
            flood = self.flood(expr, focus)
            cells = self.sets.cells(flood.extent(self._domains).possible)
            return [renumbered(Member(cell, self.simplest(Joined(flood, cell))) for cell in cells)]
        rays = self.scope(args[1], focus)
        if op == "both":
            earlier = self.scope(args[0], focus)
            taken = self._area_of(flat(earlier)).tests
            return earlier + [narrowed(ray, (negated(taken.get(m.cell, NEVER)) for m in ray)) for ray in rays]
        if op == "first":
            untold, most = self._untold(args[0], focus), self.value(args[0], focus)
            return [self._first(most, untold, ray) for ray in rays]
        if op == "between":
            members = flat(rays)
            ends = [self.passes(args[0], focus, member) for member in members]
            inner = (both(any_of(ends[:index]), any_of(ends[index + 1 :])) for index in range(len(ends)))
            return [renumbered(narrowed(members, inner))]
        if op == "until":
            return [self._until(args[0], ray, focus) for ray in rays]
        return [narrowed(ray, [self.passes(args[0], focus, member) for member in ray]) for ray in rays]

    def _until(self, test: Expr, ray: Ray, focus: Focus) -> Ray:
        """Nothing beyond a printed end is looked at."""
        ends = [*takewhile(lambda end: end is not ALWAYS, (self.passes(test, focus, member) for member in ray))]
        return _before(ray[: len(ends)], ends)

    def _first(self, most: Value, untold: Test, ray: Ray) -> Ray:
        """The members that have fewer than so many before them, or all of them if the number is `untold`."""
        if untold is NEVER and isinstance(most, Lookup) and all(member.present is ALWAYS for member in ray):
            nears = (self._is_above(most, index) for index in range(len(ray)))
            reached = [*takewhile(lambda near: near is not NEVER, nears)]
            return narrowed(ray[: len(reached)], reached)
        before = total(())
        tests: list[Test] = []
        for member in ray:
            near = self._is_less(before, most)
            if near is NEVER and untold is NEVER:
                break
            tests.append(any_of([untold, near]))
            before = total([before, when(member.present)])
        return narrowed(ray[: len(tests)], tests)

    def _is_less(self, count: Total, most: Value) -> Test:
        if count.variables or not isinstance(most, Lookup):
            return self.simplest(Compare("<", count, most))
        return self._is_above(most, count.constant)

    def _is_above(self, value: Lookup, amount: int) -> Test:
        if (value, amount) not in self._above:
            enough = union(1 << each for each, number in value.table.items() if amount < number)
            self._above[value, amount] = one_of(value.variable, enough, self._domains[value.variable])
        return self._above[value, amount]

    def _scope_word(self, word: str, focus: Focus) -> list[Ray]:
        subject, cell = focus.subject, focus.cell
        if word == "linked":
            return [renumbered(Member(other, line) for other, line in self.words.links(cell).items())]
        if word in ("cells", "rest") or (word == "ahead" and subject.outside and not focus.member):
            return [ray_of(subject.cells[1:] if word == "rest" else subject.cells)]
        if word == "itself":
            return [ray_of([cell])]
        if word != "ahead":
            return [*map(ray_of, scope_rays(self._printed, word, cell))]
        ways = [way for way in (subject.direction, *(number.arrow for number in focus.numbers)) if way is not None]
        return [ray_of(self._grid.ray(cell, ways[0]))] if ways else []


def _before(ray: Ray, ends: Sequence[Test]) -> Ray:
    """The members that come before the first end."""
    return narrowed(ray, accumulate(map(negated, ends), both))


def _after(ray: Ray, test: Callable[[int, int], Test]) -> list[Test]:
    """For each member: that it is there, and that the test holds of the cell before it and its own."""
    if ray and all(member.present is ALWAYS for member in ray):
        return [NEVER, *(test(before.cell, member.cell) for before, member in pairwise(ray))]
    found, last = [], list[Member]()
    for member in ray:
        found.append(both(member.present, any_of(both(each.present, test(each.cell, member.cell)) for each in last)))
        last = [*narrowed(last, [negated(member.present)] * len(last)), member]
    return found
