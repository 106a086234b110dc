"""A literal for each test, and numbers for each value."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from deduce.board.printed import Numbers
from deduce.board.scopes import parallel_lines, ring_round, scope_rays
from deduce.engine.facts import bits
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.lazy import Connected, Joined, Lazy, Passing, SameShape, SmallGroup
from deduce.language.clauses.numbers import Addends, Arithmetic, Number
from deduce.language.clauses.runs import Square, has_blocks, has_ring
from deduce.language.expression import COMPARISONS, Expr, Kind
from deduce.language.layers import Layers
from deduce.language.subjects import Subject
from deduce.language.vocabulary import MEASURES, OWNERS

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "*": lambda left, right: left * right,
    "//": lambda left, right: right and left // right,
    "%": lambda left, right: right and left % right,
    # These three leave noughts out.
    "product": lambda left, right: left * (right or 1),
    "min": lambda left, right: min(left, right) if left and right else left or right,
    "max": lambda left, right: max(left, right) if left and right else left or right,
}
_SWAPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_READING_VALUES = ("sum", "product", "min", "max", "rises", "nth")
# Up to this, the ways from a seed are stated step by step. That takes about its cube in clauses.
_MOST_STEPS_STATED = 9


class Member(NamedTuple):
    cell: int
    # That it is in the scope.
    present: Literal
    # Its distance is this, less one for each of the `absent` that holds.
    place: int
    absent: Sequence[Literal] = ()


Rays = list[list[Member]]


class Focus(NamedTuple):
    subject: Subject
    cell: int
    numbers: Numbers
    # None for the subject itself.
    member: Member | None = None


def focus_on(subject: Subject) -> Focus:
    return Focus(subject, subject.cells[0], subject.numbers)


def _is_size_of_group(expr: Expr) -> bool:
    return expr.op == "size" and expr.args[0].op == "group"


def _flat(rays: Rays) -> list[Member]:
    return [member for ray in rays for member in ray]


class Encoder:
    """What it can't state in full it adds to `unfinished`, for the caller to take."""

    def __init__(self, gates: Gates, layers: Layers) -> None:
        self.gates = self._gates = gates
        self._true = gates.true
        self._numbers = Arithmetic(gates)
        self._layers = layers
        self._printed = layers.printed
        self._grid = layers.printed.grid
        self.sets = CellSets(self._grid)
        self._digits: dict[int, Number] = {}
        # For a subject that is a group: each cell that could be in it, and that it is.
        self.members: dict[Subject, Passing] = {}
        self.unfinished: list[Lazy] = []
        # For the corollaries: whether each state is connected over the whole grid, and the groups of limited size.
        self.connections: dict[str, Connected] = {}
        self.small_groups: list[SmallGroup] = []

    def at(self, focus: Focus, member: Member) -> Focus:
        return Focus(focus.subject, member.cell, self._printed.numbers.get(member.cell, ()), member)

    def in_cell(self, test: Expr, focus: Focus, cell: int) -> Literal:
        return self.test(test, self.at(focus, Member(cell, self._true, 0)))

    def _owner(self, op: str, focus: Focus) -> Focus:
        if op == "this":
            return focus_on(focus.subject)
        return self.at(focus, Member(focus.subject.cells[0 if op == "head" else -1], self._true, 0))

    def _passes(self, test: Expr, focus: Focus, member: Member) -> Literal:
        return self._gates.both(member.present, self.test(test, self.at(focus, member)))

    def _fails(self, test: Expr, focus: Focus, member: Member) -> Literal:
        return self._gates.both(member.present, -self.test(test, self.at(focus, member)))

    def _by_cell(self, literals: Sequence[tuple[int, Literal]]) -> dict[int, Literal]:
        found: dict[int, Literal] = {}
        for cell, literal in literals:
            if literal != -self._true:
                found[cell] = self._gates.either(found.get(cell, -self._true), literal)
        return found

    def _passing(self, test: Expr, scope: Expr, focus: Focus) -> dict[int, Literal]:
        return self._by_cell([(m.cell, self._passes(test, focus, m)) for m in _flat(self.scope(scope, focus))])

    def _lazily(self, lazy: Connected | SameShape) -> Literal:
        self.unfinished.append(lazy)
        return lazy.literal

    def test(self, expr: Expr, focus: Focus) -> Literal:
        op, args, gates = expr.op, expr.args, self._gates
        if not args:
            return self._word(expr, focus)
        if op in OWNERS:
            return self.test(args[0], self._owner(op, focus))
        if op in COMPARISONS:
            return self._compare(op, args[0], args[1], focus)
        match op:
            case "and":
                return gates.all_of(self.test(part, focus) for part in args)
            case "or":
                return gates.any_of(self.test(part, focus) for part in args)
            case "not":
                return -self.test(args[0], focus)
            case "any":
                return gates.any_of(self._passing(args[0], args[1], focus).values())
            case "all":
                return -gates.any_of(self._fails(args[0], focus, m) for m in _flat(self.scope(args[1], focus)))
            case "among":
                return self._among(args[0], self._list(args[1], focus), focus)
            case "distinct":
                members = [
                    member._replace(present=gates.both(member.present, -self._untold(args[0], self.at(focus, member))))
                    for member in _flat(self.scope(args[1], focus))
                ]
                return self._numbers.all_differ(self._values(args[0], members, focus))
            case "connected":
                connected = Connected(gates, self.sets, self._passing(args[0], args[1], focus))
                if (args[0].op, args[1].op) == ("state", "grid"):
                    self.connections[args[0].name] = connected
                return self._lazily(connected)
            case "same_shape":
                one, other = (self._passing(side.args[0], side.args[1], focus) for side in args)
                return self._lazily(SameShape(gates, self.sets, one, other))
            case "same_runs":
                return self._has_runs(args[0], [n for n in self._list(args[1], focus) if n != 0], focus)
        return self._has_no_twin(args[0], focus)

    def _compare(self, op: str, left: Expr, right: Expr, focus: Focus) -> Literal:
        untold = self._gates.either(self._untold(left, focus), self._untold(right, focus))
        if untold == self._true:
            return untold
        if _is_size_of_group(right) and not _is_size_of_group(left):
            op, left, right = _SWAPPED.get(op, op), right, left
        right_side = self.value(right, focus)
        if _is_size_of_group(left):
            return self._gates.either(untold, self._compare_size(op, left.args[0], right_side, focus))
        return self._gates.either(untold, self._numbers.compare(op, self.value(left, focus), right_side))

    def _compare_size(self, op: str, group: Expr, limit: Addends, focus: Focus) -> Literal:
        # A group with more cells than the limit has one too many within that many steps of a seed.
        most = sum(number.values[-1] for number in limit)
        joined = self._group(group, focus, most)
        holds = self._numbers.compare(op, self._count([*joined.literals.values()]), limit)
        if op in ("==", "<", "<="):
            small = SmallGroup(self._gates, self.sets, joined, holds, most)
            self.small_groups.append(small)
            self.unfinished.append(small)
        return holds

    def _among(self, value: Expr, numbers: Sequence[int | None], focus: Focus) -> Literal:
        if None in numbers or not numbers:
            return self._gates.constant(bool(numbers))
        whole = self._number(value, focus)
        return self._gates.either(self._untold(value, focus), *(whole.equals(number or 0) for number in numbers))

    def _word(self, expr: Expr, focus: Focus) -> Literal:
        gates, printed, cell = self._gates, self._printed, focus.cell
        is_hole = cell in printed.holes
        match expr.op:
            case "symbol":
                return gates.constant(expr.name in printed.symbols.get(cell, ()))
            case "cell" | "hole":
                return gates.constant(is_hole == (expr.op == "hole"))
            case "edge":
                return gates.constant(any(self._grid.neighbour(cell, way) is None for way in DIRECTIONS))
            case "has_number":
                return gates.constant(bool(focus.numbers))
            case "inside":
                walls = (self._wall(other, LEFT) for other in (*self._grid.ray(cell, LEFT)[::-1], cell))
                return reduce(gates.differ, walls)
            case _ if is_hole:
                return -self._true
            case "state":
                states = self._layers.states
                return gates.sink.folded(states.variables[cell], states.value_named(expr.name))
            case "has_digit":
                return -self._digit(cell).equals(0)
            case "blank":
                return self._digit(cell).equals(0)
            case "odd" | "even":
                digit = self._digit(cell)
                return gates.any_of(map(digit.equals, range(1 if expr.op == "odd" else 2, digit.values[-1] + 1, 2)))
        up, right, down, left = (self._link(cell, way) for way in (UP, RIGHT, DOWN, LEFT))
        if expr.op == "straight":
            return gates.either(gates.both(up, down), gates.both(left, right))
        if expr.op == "turn":
            return gates.both(gates.either(up, down), gates.either(left, right))
        return gates.either(up, right, down, left)

    def _link(self, cell: int, way: int) -> Literal:
        edge = self._layers.link(cell, way)
        return -self._true if edge is None else self._gates.sink.folded(edge, LINE)

    def _links(self, cell: int) -> dict[int, Literal]:
        """By the cell at the other end."""
        ends = ((self._grid.neighbour(cell, way), way) for way in (UP, LEFT, RIGHT, DOWN))
        return {other: self._link(cell, way) for other, way in ends if other is not None}

    def _wall(self, cell: int, way: int) -> Literal:
        edge = self._layers.walls.side(cell, way)
        return -self._true if edge is None else self._gates.sink.folded(edge, LINE)

    def _digit(self, cell: int) -> Number:
        if cell in self._printed.holes:
            return self._numbers.constant(0)
        if cell not in self._digits:
            digits, sink = self._layers.digits, self._gates.sink
            literals = {digit: sink.folded(digits.variables[cell], digit) for digit in bits(digits.domain)}
            self._digits[cell] = self._numbers.one_of(literals)
        return self._digits[cell]

    def _list(self, expr: Expr, focus: Focus) -> list[int | None]:
        if expr.op in OWNERS:
            return self._list(expr.args[0], self._owner(expr.op, focus))
        return [each.value for each in expr.args] if expr.op == "list" else [each.value for each in focus.numbers]

    def _has_runs(self, expr: Expr, lengths: Sequence[int | None], focus: Focus) -> Literal:
        test = expr.args[0]
        if expr.op == "ring":
            ring = [
                -self._true if cell is None else self._passes(test, focus, Member(cell, self._true, 1))
                for cell in ring_round(self._grid, focus.cell)
            ]
            return has_ring(self._gates, ring, lengths)
        rays = self.scope(expr.args[1], focus)
        lines = [[Square(member.present, self.test(test, self.at(focus, member))) for member in ray] for ray in rays]
        return has_blocks(self._gates, lines, lengths)

    def _has_no_twin(self, test: Expr, focus: Focus) -> Literal:
        def pattern(line: Sequence[int]) -> list[Literal]:
            return [self._passes(test, focus, member) for member in self._plain(line)]

        gates, own = self._gates, pattern(focus.subject.cells)
        others = parallel_lines(self._grid, focus.subject.cells, focus.subject.line == "row")
        return gates.all_of(gates.any_of(map(gates.differ, own, pattern(other))) for other in others)

    def _untold(self, expr: Expr, focus: Focus) -> Literal:
        """That the value is a `?`, or is made from one."""
        op, gates = expr.op, self._gates
        if not self._printed.has_untold:
            return -self._true
        if op == "number":
            return gates.constant(bool(focus.numbers) and focus.numbers[0].value is None)
        if op == "setting":
            return gates.constant(self._printed.values[expr.name] is None)
        if op in OWNERS:
            return self._untold(expr.args[0], self._owner(op, focus))
        if op not in _READING_VALUES:
            return gates.any_of(self._untold(part, focus) for part in expr.args if part.kind is Kind.VALUE)
        members = _flat(self.scope(expr.args[-1], focus))
        read = (gates.both(member.present, self._untold(expr.args[-2], self.at(focus, member))) for member in members)
        return gates.either(*read, *(self._untold(place, focus) for place in expr.args[:-2]))

    def _number(self, expr: Expr, focus: Focus) -> Number:
        return self._numbers.whole(self.value(expr, focus))

    def _values(self, expr: Expr, members: Sequence[Member], focus: Focus) -> list[Number]:
        """Nought for one that is not in the scope."""
        return [self._numbers.when(m.present, self._number(expr, self.at(focus, m))) for m in members]

    def _count(self, literals: Sequence[Literal]) -> Addends:
        return [self._numbers.amount(literal) for literal in literals if literal != -self._true]

    def value(self, expr: Expr, focus: Focus) -> Addends:
        op, args, numbers = expr.op, expr.args, self._numbers
        if not args:
            return self._value_word(expr, focus)
        if op in OWNERS:
            return self.value(args[0], self._owner(op, focus))
        match op:
            case "amount":
                return [numbers.amount(self.test(args[0], focus))]
            case "+":
                return self.value(args[0], focus) + self.value(args[1], focus)
            case "-":
                return [*self.value(args[0], focus), *map(numbers.negated, self.value(args[1], focus))]
            case "*" | "//" | "%":
                return [numbers.applied(_OPERATIONS[op], self._number(args[0], focus), self._number(args[1], focus))]
            case "abs":
                return [numbers.applied(lambda value, _: abs(value), self._number(args[0], focus), numbers.constant(0))]
        rays = self.scope(args[-1], focus)
        if op not in _READING_VALUES:
            return self._count(self._counted(expr, rays, focus))
        if op == "rises":
            return self._count([rise for ray in rays for rise in self._rises(self._values(args[0], ray, focus))])
        values = self._values(args[-2], _flat(rays), focus)
        if op == "sum":
            return values
        if op == "nth":
            return [self._nth(self.value(args[0], focus), _flat(rays), values)]
        start = numbers.constant(int(op == "product"))
        return [reduce(lambda so_far, value: numbers.applied(_OPERATIONS[op], so_far, value), values, start)]

    def _counted(self, expr: Expr, rays: Rays, focus: Focus) -> list[Literal]:
        """For a function that counts: a literal for each thing that it could count."""
        gates, found = self._gates, list[Literal]()
        match expr.op:
            case "size":
                return [member.present for member in _flat(rays)]
            case "count":
                return [self._passes(expr.args[0], focus, member) for member in _flat(rays)]
            case "crossings":
                within = self._by_cell([(member.cell, member.present) for member in _flat(rays)])
                links = ((cell, *link) for cell in within for link in self._links(cell).items())
                return [gates.both(within[cell], line, -within.get(other, -self._true)) for cell, other, line in links]
        for ray in rays:
            if expr.op == "run":
                ends = [self._fails(expr.args[0], focus, member) for member in ray]
            elif expr.op == "arm":
                ray = [member for member in ray if member.cell != focus.cell]
                joins = self._with_previous(ray, focus.cell, lambda a, b: self._links(a).get(b, -self._true))
                ends = [gates.both(member.present, -join) for member, join in zip(ray, joins, strict=True)]
            else:
                found += self._with_previous(ray, None, self._is_border)
                continue
            found += (member.present for member in self._before(ray, ends))
        return found

    def _is_border(self, cell: int, other: int) -> Literal:
        return self._gates.constant(self._printed.region_of[cell] is not self._printed.region_of[other])

    def _with_previous(
        self, ray: Sequence[Member], start: int | None, test: Callable[[int, int], Literal]
    ) -> list[Literal]:
        """For each member: that it is there, and that the test holds of the cell before it and its own."""
        gates, found = self._gates, []
        last: Mapping[int, Literal] = {} if start is None else {start: self._true}
        for member in ray:
            holds = gates.any_of(gates.both(is_last, test(cell, member.cell)) for cell, is_last in last.items())
            found.append(gates.both(member.present, holds))
            skipped = [(cell, gates.both(is_last, -member.present)) for cell, is_last in last.items()]
            last = self._by_cell([*skipped, (member.cell, member.present)])
        return found

    def _rises(self, heights: Sequence[Number]) -> list[Literal]:
        gates, found = self._gates, []
        # That some earlier value is at least this.
        levels = sorted({value for height in heights for value in height.values if value > 0})
        topped = dict.fromkeys(levels, -self._true)
        for height in heights:
            found.append(gates.any_of(gates.both(height.at_least(level), -topped[level]) for level in levels))
            topped = {level: gates.either(topped[level], height.at_least(level)) for level in levels}
        return found

    def _ranks(self, ray: Sequence[Member]) -> list[Number]:
        """Each one's place, from 1, if it is there."""
        ranks = [self._numbers.constant(1)]
        for member in ray[:-1]:
            ranks.append(self._numbers.whole([ranks[-1], self._numbers.amount(member.present)]))
        return ranks[: len(ray)]

    def _nth(self, place: Addends, members: Sequence[Member], values: Sequence[Number]) -> Number:
        gates, wanted = self._gates, [self._numbers.whole(place)]
        ways: dict[int, list[Literal]] = {}
        for rank, number in zip(self._ranks(members), values, strict=True):
            is_it = self._numbers.compare("==", [rank], wanted)
            for value in filter(None, number.values):
                ways.setdefault(value, []).append(gates.both(is_it, number.equals(value)))
        literals = {value: gates.any_of(each) for value, each in ways.items()}
        return self._numbers.one_of(literals | {0: -gates.any_of(literals.values())})

    def _value_word(self, expr: Expr, focus: Focus) -> Addends:
        constant, printed = self._numbers.constant, self._printed
        if expr.op in MEASURES:
            return [constant(printed.measure(expr.op))]
        match expr.op:
            case "literal":
                return [constant(expr.value)]
            case "setting":
                return [constant(printed.values[expr.name] or 0)]
            case "number":
                return [constant(focus.numbers[0].value or 0 if focus.numbers else 0)]
            case "digit":
                return [self._digit(focus.cell)]
            case "sides":
                return self._count([self._wall(focus.cell, way) for way in DIRECTIONS])
            case "distance" if focus.member:
                return [constant(focus.member.place), *map(self._numbers.negated, self._count(focus.member.absent))]
        row, column = self._grid.locate(focus.cell)
        return [constant(row + 1 if expr.op == "row_number" else column + 1)]

    def _plain(self, cells: Sequence[int]) -> list[Member]:
        return [Member(cell, self._true, place) for place, cell in enumerate(cells, 1)]

    def _numbered(self, present: Sequence[tuple[int, Literal]]) -> list[Member]:
        """A scope of its own, whose distances start afresh."""
        kept = [(cell, literal) for cell, literal in present if literal != -self._true]
        absent = [-literal for _, literal in kept]
        return [Member(cell, literal, index + 1, absent[:index]) for index, (cell, literal) in enumerate(kept)]

    def _only(self, ray: Sequence[Member], conditions: Sequence[Literal]) -> list[Member]:
        pairs = zip(ray, conditions, strict=True)
        members = (member._replace(present=self._gates.both(member.present, also)) for member, also in pairs)
        return [member for member in members if member.present != -self._true]

    def _so_far(self, literals: Sequence[Literal]) -> list[Literal]:
        """Before each, and after the last: that one of them has held."""
        seen = [-self._true]
        for literal in literals:
            seen.append(self._gates.either(seen[-1], literal))
        return seen

    def _before(self, ray: Sequence[Member], ends: Sequence[Literal]) -> list[Member]:
        return self._only(ray, [-seen for seen in self._so_far(ends)[1:]])

    def scope(self, expr: Expr, focus: Focus) -> Rays:
        op, args, gates = expr.op, expr.args, self._gates
        if not args:
            return self._scope_word(op, focus)
        if op in OWNERS:
            return self.scope(args[0], self._owner(op, focus))
        if op == "group":
            return [self._numbered([*self._group(expr, focus, len(self._grid.cells)).literals.items()])]
        rays = self.scope(args[1], focus)
        if op == "both":
            earlier = self.scope(args[0], focus)
            taken = self._by_cell([(member.cell, member.present) for member in _flat(earlier)])
            return earlier + [self._only(ray, [-taken.get(m.cell, -self._true) for m in ray]) for ray in rays]
        if op == "first":
            untold, most = self._untold(args[0], focus), [self._number(args[0], focus)]
            near = ([self._numbers.compare("<=", [rank], most) for rank in self._ranks(ray)] for ray in rays)
            return [self._only(r, [gates.either(untold, each) for each in n]) for r, n in zip(rays, near, strict=True)]
        if op == "between":
            members = _flat(rays)
            ends = [self._passes(args[0], focus, member) for member in members]
            before, after = self._so_far(ends)[:-1], self._so_far(ends[::-1])[-2::-1]
            inner = self._only(members, [gates.both(*sides) for sides in zip(before, after, strict=True)])
            return [self._numbered([(member.cell, member.present) for member in inner])]
        keep = self._only if op == "where" else self._before
        return [keep(ray, [self._passes(args[0], focus, member) for member in ray]) for ray in rays]

    def _group(self, expr: Expr, focus: Focus, reach: int) -> Joined:
        """Its part that lies within so many steps of a seed."""
        sets = self.sets
        seeds = self._by_cell([(member.cell, member.present) for member in _flat(self.scope(expr.args[1], focus))])
        tested: dict[int, Literal] = {}
        rim = seen = sets.set_of(seeds)
        for _ in range(max(reach, 0) + 1):
            if not rim:
                break
            found = {cell: self.in_cell(expr.args[0], focus, cell) for cell in sets.cells(rim)}
            tested |= found
            rim = sets.beside(sets.set_of(cell for cell, each in found.items() if each != -self._true)) & ~seen
            seen |= rim
        joined = Joined(self._gates, sets, tested, seeds, reach if reach <= _MOST_STEPS_STATED else None)
        self.unfinished.append(joined)
        return joined

    def _scope_word(self, word: str, focus: Focus) -> Rays:
        subject = focus.subject
        if word == "linked":
            return [self._numbered([*self._links(focus.cell).items()])]
        if word in ("cells", "rest") and subject in self.members:
            members = [*self.members[subject].items()]
            return [self._numbered(members if word == "cells" else members[1:])]
        if word == "cells" or (word == "ahead" and subject.outside and focus.member is None):
            return [self._plain(subject.cells)]
        if word in ("rest", "itself"):
            return [self._plain(subject.cells[1:] if word == "rest" else [focus.cell])]
        if word == "ahead":
            ways = [way for way in (subject.direction, *(n.arrow for n in focus.numbers)) if way is not None]
            return [self._plain(self._grid.ray(focus.cell, way)) for way in ways[:1]]
        return [self._plain(ray) for ray in scope_rays(self._printed, word, focus.cell)]
