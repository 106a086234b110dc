"""A literal for each test, and numbers for each value."""

from collections.abc import Callable, Sequence
from functools import reduce

from deduce.board.cellsets import CellSets
from deduce.board.scopes import parallel_lines, ring_round, scope_rays
from deduce.language.clauses.focus import Focus, Member, Ray, RayLogic, flat, focus_on
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.lazy import Connected, Joined, Lazy, Passing, SameShape, SmallGroup
from deduce.language.clauses.numbers import Addends, Arithmetic, Number
from deduce.language.clauses.runs import Square, has_blocks, has_ring
from deduce.language.clauses.words import CellWords
from deduce.language.expression import COMPARISONS, Expr, Kind
from deduce.language.layers import Layers
from deduce.language.subjects import Subject
from deduce.language.vocabulary import OF_VALUES, OWNERS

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
# Up to this, the ways from a seed are stated step by step. That takes about its cube in clauses.
_MOST_STEPS_STATED = 9


def _is_size_of_group(expr: Expr) -> bool:
    return expr.op == "size" and expr.args[0].op == "group"


class Encoder:
    """What it can't state in full it adds to `unfinished`, for the caller to take."""

    def __init__(self, gates: Gates, layers: Layers, words: CellWords | None = None) -> None:
        self.gates = gates
        self._true = gates.true
        self._numbers = Arithmetic(gates)
        self.words = words or CellWords(gates, layers)
        self._rays = RayLogic(gates, self._numbers)
        self._printed = layers.printed
        self._grid = layers.printed.grid
        self.sets = CellSets(self._grid)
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
        return self.gates.both(member.present, self.test(test, self.at(focus, member)))

    def _fails(self, test: Expr, focus: Focus, member: Member) -> Literal:
        return self.gates.both(member.present, -self.test(test, self.at(focus, member)))

    def _members(self, scope: Expr, focus: Focus) -> Ray:
        return flat(self.scope(scope, focus))

    def _passing(self, test: Expr, scope: Expr, focus: Focus) -> dict[int, Literal]:
        return self._rays.by_cell([(m.cell, self._passes(test, focus, m)) for m in self._members(scope, focus)])

    def _lazily(self, lazy: Connected | SameShape) -> Literal:
        self.unfinished.append(lazy)
        return lazy.literal

    def test(self, expr: Expr, focus: Focus) -> Literal:
        op, args, gates = expr.op, expr.args, self.gates
        if not args:
            return self.words.test(expr, focus)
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
                return -gates.any_of(self._fails(args[0], focus, m) for m in self._members(args[1], focus))
            case "among":
                return self._among(args[0], self._list(args[1], focus), focus)
            case "distinct":
                members = [
                    member._replace(present=gates.both(member.present, -self._untold(args[0], self.at(focus, member))))
                    for member in self._members(args[1], focus)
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
        untold = self.gates.either(self._untold(left, focus), self._untold(right, focus))
        if untold == self._true:
            return untold
        if _is_size_of_group(right) and not _is_size_of_group(left):
            op, left, right = _SWAPPED.get(op, op), right, left
        right_side = self.value(right, focus)
        if _is_size_of_group(left):
            return self.gates.either(untold, self._compare_size(op, left.args[0], right_side, focus))
        return self.gates.either(untold, self._numbers.compare(op, self.value(left, focus), right_side))

    def _compare_size(self, op: str, group: Expr, limit: Addends, focus: Focus) -> Literal:
        # A group with more cells than the limit has one too many within that many steps of a seed.
        most = sum(number.values[-1] for number in limit)
        joined = self._group(group, focus, most)
        holds = self._numbers.compare(op, self._numbers.count([*joined.literals.values()]), limit)
        if op in ("==", "<", "<="):
            small = SmallGroup(self.gates, self.sets, joined, holds, most)
            self.small_groups.append(small)
            self.unfinished.append(small)
        return holds

    def _among(self, value: Expr, numbers: Sequence[int | None], focus: Focus) -> Literal:
        if None in numbers or not numbers:
            return self.gates.constant(bool(numbers))
        whole = self._number(value, focus)
        return self.gates.either(self._untold(value, focus), *(whole.equals(number or 0) for number in numbers))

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
            return has_ring(self.gates, ring, lengths)
        rays = self.scope(expr.args[1], focus)
        lines = [[Square(member.present, self.test(test, self.at(focus, member))) for member in ray] for ray in rays]
        return has_blocks(self.gates, lines, lengths)

    def _has_no_twin(self, test: Expr, focus: Focus) -> Literal:
        def pattern(line: Sequence[int]) -> list[Literal]:
            return [self._passes(test, focus, member) for member in self._rays.plain(line)]

        gates, own = self.gates, pattern(focus.subject.cells)
        others = parallel_lines(self._grid, focus.subject.cells, focus.subject.line == "row")
        return gates.all_of(gates.any_of(map(gates.differ, own, pattern(other))) for other in others)

    def _untold(self, expr: Expr, focus: Focus) -> Literal:
        """That the value is a `?`, or is made from one."""
        op, gates = expr.op, self.gates
        if not self._printed.has_untold:
            return -self._true
        if op == "number":
            return gates.constant(bool(focus.numbers) and focus.numbers[0].value is None)
        if op == "setting":
            return gates.constant(self._printed.values[expr.name] is None)
        if op in OWNERS:
            return self._untold(expr.args[0], self._owner(op, focus))
        if op not in OF_VALUES:
            return gates.any_of(self._untold(part, focus) for part in expr.args if part.kind is Kind.VALUE)
        members = self._members(expr.args[-1], focus)
        read = (gates.both(member.present, self._untold(expr.args[-2], self.at(focus, member))) for member in members)
        return gates.either(*read, *(self._untold(place, focus) for place in expr.args[:-2]))

    def _number(self, expr: Expr, focus: Focus) -> Number:
        return self._numbers.whole(self.value(expr, focus))

    def _values(self, expr: Expr, members: Sequence[Member], focus: Focus) -> list[Number]:
        """Nought for one that is not in the scope."""
        return [self._numbers.when(m.present, self._number(expr, self.at(focus, m))) for m in members]

    def value(self, expr: Expr, focus: Focus) -> Addends:
        op, args, numbers = expr.op, expr.args, self._numbers
        if not args:
            return self.words.value(expr, focus)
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
        if op not in OF_VALUES:
            return numbers.count(self._counted(expr, rays, focus))
        if op == "rises":
            return numbers.count([rise for ray in rays for rise in numbers.rises(self._values(args[0], ray, focus))])
        values = self._values(args[-2], flat(rays), focus)
        if op == "sum":
            return values
        if op == "nth":
            return [self._rays.nth(self.value(args[0], focus), flat(rays), values)]
        start = numbers.constant(int(op == "product"))
        return [reduce(lambda so_far, value: numbers.applied(_OPERATIONS[op], so_far, value), values, start)]

    def _counted(self, expr: Expr, rays: list[Ray], focus: Focus) -> list[Literal]:
        """For a function that counts: a literal for each thing that it could count."""
        gates, found = self.gates, list[Literal]()
        match expr.op:
            case "size":
                return [member.present for member in flat(rays)]
            case "count":
                return [self._passes(expr.args[0], focus, member) for member in flat(rays)]
            case "crossings":
                within = self._rays.presence(rays)
                links = ((cell, *link) for cell in within for link in self.words.links(cell).items())
                return [gates.both(within[cell], line, -within.get(other, -self._true)) for cell, other, line in links]
        for ray in rays:
            if expr.op == "borders":
                found += self._rays.with_previous(ray, None, self._is_border)
                continue
            if expr.op == "run":
                ends = [self._fails(expr.args[0], focus, member) for member in ray]
            else:
                ray = [member for member in ray if member.cell != focus.cell]
                joins = self._rays.with_previous(ray, focus.cell, self.words.joins)
                ends = [gates.both(member.present, -join) for member, join in zip(ray, joins, strict=True)]
            found += (member.present for member in self._rays.before(ray, ends))
        return found

    def _is_border(self, cell: int, other: int) -> Literal:
        return self.gates.constant(self._printed.region_of[cell] is not self._printed.region_of[other])

    def scope(self, expr: Expr, focus: Focus) -> list[Ray]:
        op, args, logic = expr.op, expr.args, self._rays
        if not args:
            return self._scope_word(op, focus)
        if op in OWNERS:
            return self.scope(args[0], self._owner(op, focus))
        if op == "group":
            return [logic.numbered(self._group(expr, focus, len(self._grid.cells)).literals.items())]
        rays = self.scope(args[1], focus)
        if op == "both":
            earlier = self.scope(args[0], focus)
            taken = logic.presence(earlier)
            return earlier + [logic.only(ray, [-taken.get(m.cell, -self._true) for m in ray]) for ray in rays]
        if op == "first":
            untold, most = self._untold(args[0], focus), self._number(args[0], focus)
            return [logic.first(ray, most, untold) for ray in rays]
        if op == "between":
            rays = [flat(rays)]
        keep = {"where": logic.only, "until": logic.before, "between": logic.between}[op]
        return [keep(ray, [self._passes(args[0], focus, member) for member in ray]) for ray in rays]

    def _group(self, expr: Expr, focus: Focus, reach: int) -> Joined:
        """Its part that lies within so many steps of a seed."""
        sets = self.sets
        seeds = self._rays.presence(self.scope(expr.args[1], focus))
        tested: dict[int, Literal] = {}
        rim = seen = sets.set_of(seeds)
        for _ in range(max(reach, 0) + 1):
            if not rim:
                break
            found = {cell: self.in_cell(expr.args[0], focus, cell) for cell in sets.cells(rim)}
            tested |= found
            rim = sets.beside(sets.set_of(cell for cell, each in found.items() if each != -self._true)) & ~seen
            seen |= rim
        joined = Joined(self.gates, sets, tested, seeds, reach if reach <= _MOST_STEPS_STATED else None)
        self.unfinished.append(joined)
        return joined

    def _scope_word(self, word: str, focus: Focus) -> list[Ray]:
        subject = focus.subject
        if word == "linked":
            return [self._rays.numbered(self.words.links(focus.cell).items())]
        if word in ("cells", "rest") and subject in self.members:
            members = [*self.members[subject].items()]
            return [self._rays.numbered(members if word == "cells" else members[1:])]
        if word == "cells" or (word == "ahead" and subject.outside and focus.member is None):
            return [self._rays.plain(subject.cells)]
        if word in ("rest", "itself"):
            return [self._rays.plain(subject.cells[1:] if word == "rest" else [focus.cell])]
        if word == "ahead":
            ways = [way for way in (subject.direction, *(n.arrow for n in focus.numbers)) if way is not None]
            return [self._rays.plain(self._grid.ray(focus.cell, way)) for way in ways[:1]]
        return [self._rays.plain(ray) for ray in scope_rays(self._printed, word, focus.cell)]
