"""The other rules, as far as they limit which cells are in an area: "not all of these", "at most two of those"."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, union
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.members import Members
from deduce.reasoning.terms.comparisons import Compare, Distinct
from deduce.reasoning.terms.term import Value
from deduce.reasoning.terms.tests import ALWAYS, AnyOf, Is
from deduce.reasoning.terms.values import Lookup, Total

# A rule of any form is read from its truth table, if it has no more cells than this.
_MOST_TABLED = 5


class Sort(Enum):
    """What a sentence calls a limit."""

    TOUCH = auto()  # two cells side by side can't be alike
    BLOCK = auto()  # a rectangle can't be all alike
    TWINS = auto()  # two cells with the same number can't both be in
    CHEQUER = auto()
    EDGE = auto()  # a kind of cell has one stretch of the frame
    LINE = auto()  # a straight line of one kind can't cross so many borders
    NEIGHBOURS = auto()  # a cell can't have just so many neighbours that are in
    COUNT = auto()
    OTHER = auto()


class Limit(NamedTuple):
    """A cell of `inside` that is in is a *hit*, and so is one of `outside` that is out. There are at `most` so many."""

    inside: int
    outside: int
    most: int
    sort: Sort
    grounds: Grounds
    demand: Demand

    @property
    def cells(self) -> int:
        return self.inside | self.outside

    @property
    def is_full_block(self) -> bool:
        """Whether it says that a block can't be all in."""
        return self.sort is Sort.BLOCK and bool(self.inside)

    def hits(self, sure: int, out: int) -> int:
        return self.inside & sure | self.outside & out

    def is_broken(self, sure: int, out: int) -> bool:
        return (self.inside & sure | self.outside & out).bit_count() > self.most


class Tallied(NamedTuple):
    """How many of the cells may be in."""

    cells: int
    numbers: Sequence[int]


def _number(members: Members, cell: int) -> int | None:
    """The first that it prints."""
    return next((number.value for number in members.rules.printed.numbers.get(cell, ())), None)


def _is_own_number(members: Members, value: Value) -> bool:
    """Whether it is a cell's number with that cell in, and 0 with the cell out."""
    if not isinstance(value, Lookup) or value.variable not in members.cell_of:
        return False
    cell = members.cell_of[value.variable]
    number = _number(members, cell)
    inside, outside = ({value.table[each] for each in bits(members.mask(cell, is_in))} for is_in in (True, False))
    return bool(number) and inside == {number} and outside == {0}


def tallied(members: Members, demand: Demand) -> Tallied | None:
    """For a demand that only compares a count of cells that are in, or of those that are out, with a fixed number."""
    test = demand.test
    if demand.guard is not ALWAYS or not isinstance(test, Compare):
        return None
    sides = [side for side in (test.left, test.right) if side.variables]
    if len(sides) != 1 or not isinstance(total := sides[0], Total) or total.taken:
        return None
    steps = set()
    for value in total.added:
        if not isinstance(value, Lookup) or (cell := members.cell_of.get(value.variable)) is None:
            return None
        steps.add(tuple(value.range({value.variable: members.mask(cell, is_in)}) for is_in in (True, False)))
    if len(steps) != 1 or len(total.added) != len(total.variables) or not all(each.is_known for each in steps.pop()):
        return None
    each = [members.sets.bit[members.cell_of[variable]] for variable in total.variables]
    numbers = [n for n in range(len(each) + 1) if test.truth(members.masks(sum(each[:n]), sum(each[n:])))]
    return Tallied(sum(each), numbers) if numbers else None


def are_twins(members: Members, demand: Demand) -> bool:
    """Whether it says just that no number repeats among the cells that are in."""
    test = demand.test
    if demand.guard is not ALWAYS or not isinstance(test, Distinct) or len(test.values) != len(test.variables):
        return False
    return all(_is_own_number(members, value) for value in test.values)


@cache
def _least_patterns(size: int, failing: frozenset[tuple[bool, ...]]) -> list[tuple[bool | None, ...]]:
    """The patterns that fail however their gaps are filled, and have no cell to spare."""

    @cache
    def fails(pattern: tuple[bool | None, ...]) -> bool:
        return all(row in failing for row in product(*((True, False) if each is None else (each,) for each in pattern)))

    def has_spare(pattern: tuple[bool | None, ...]) -> bool:
        return any(fails((*pattern[:at], None, *pattern[at + 1 :])) for at in range(size) if pattern[at] is not None)

    return [
        pattern for pattern in product((True, False, None), repeat=size) if fails(pattern) and not has_spare(pattern)
    ]


def _banned(members: Members, demand: Demand) -> Iterator[tuple[int, int]]:
    """Patterns that break it: the cells that are in, and those that are out."""
    sets, whole = members.sets, demand.whole
    each = [sets.bit[members.cell_of[variable]] for variable in whole.variables]
    if are_twins(members, demand):
        for one, other in combinations(each, 2):
            if _number(members, sets.cell(one)) == _number(members, sets.cell(other)):
                yield one | other, 0
    elif isinstance(whole, AnyOf) and all(isinstance(test, Is) for test in whole.tests):
        tests = zip(each, whole.tests, strict=True)
        inside = sum(cell for cell, test in tests if test.truth(members.masks(cell, 0)) is False)
        if whole.truth(members.masks(inside, sum(each) & ~inside)) is False:
            yield inside, sum(each) & ~inside
    elif len(each) <= _MOST_TABLED:
        choices = [[members.mask(sets.cell(cell), is_in) for is_in in (True, False)] for cell in each]
        rows = zip(product((True, False), repeat=len(each)), product(*choices), strict=True)
        failing = [row for row, masks in rows if whole.truth(dict(zip(whole.variables, masks, strict=True))) is False]
        for pattern in _least_patterns(len(each), frozenset(failing)):
            states = [*zip(each, pattern, strict=True)]
            yield sum(cell for cell, is_in in states if is_in), sum(cell for cell, is_in in states if is_in is False)


def counts_neighbours(members: Members, demand: Demand, cells: int) -> bool:
    """Whether it counts among its subject's neighbours, and those are just these cells."""
    if not members.noun or demand.rule.each.form != "cell" or not {"count", "beside"} <= demand.part.ops:
        return False
    beside = members.sets.grid.neighbours(demand.subject.cells[0])
    return cells == members.sets.set_of(cell for cell in beside if cell in members.own)


def _sort_of(members: Members, demand: Demand, inside: int, outside: int) -> Sort:
    sets, cells = members.sets, inside | outside
    if counts_neighbours(members, demand, cells & ~sets.set_of(demand.subject.cells)):
        return Sort.NEIGHBOURS
    if (inside and outside) or not (members.noun if inside else members.other_noun):
        return Sort.OTHER
    if demand.rule.each.form == "stretch" and {each.op for each in demand.part.args} == {"borders", "literal"}:
        return Sort.LINE
    if cells.bit_count() == 2:
        one, other = sets.cells(cells)
        number = _number(members, one)
        if inside and "number" in demand.rule.ops and number and number == _number(members, other):
            return Sort.TWINS
        if other in sets.grid.neighbours(one) and not demand.rule.reads_clues and not demand.rule.condition:
            return Sort.TOUCH
    is_block = demand.rule.each.form == "block" and cells == sets.set_of(demand.subject.cells)
    return Sort.BLOCK if is_block and cells.bit_count() > 2 else Sort.OTHER


def limits_of(members: Members, demands: Sequence[Demand]) -> Iterator[Limit]:
    for demand in demands:
        variables = demand.whole.variables
        if not variables or not all(variable in members.cell_of for variable in variables):
            continue
        is_clue = demand.subject.clue or demand.rule.each.form not in ("block", "window")
        if is_clue and (count := tallied(members, demand)):
            size = count.cells.bit_count()
            if count.numbers[-1] < size:
                yield Limit(count.cells, 0, count.numbers[-1], Sort.COUNT, demand.grounds, demand)
            if count.numbers[0]:
                yield Limit(0, count.cells, size - count.numbers[0], Sort.COUNT, demand.grounds, demand)
        elif demand.part.ops.isdisjoint(("connected", "same_shape")):
            for inside, outside in _banned(members, demand):
                sort = _sort_of(members, demand, inside, outside)
                yield Limit(inside, outside, (inside | outside).bit_count() - 1, sort, demand.grounds, demand)


class Limits:
    """All those on one area, by cell."""

    def __init__(self, members: Members, limits: Sequence[Limit]) -> None:
        self.members = members
        self.every = limits
        # Those for which the cell is a hit if it is in, and if it is out.
        self._hit_by: dict[tuple[int, bool], list[Limit]] = {}
        for limit in limits:
            for cells, is_in in ((limit.inside, True), (limit.outside, False)):
                for cell in members.sets.singly(cells):
                    self._hit_by.setdefault((cell, is_in), []).append(limit)
        self._reach = {key: union(limit.cells for limit in limits) for key, limits in self._hit_by.items()}

    def tallies(self) -> Iterator[tuple[Demand, Tallied]]:
        """The demands that count some of its cells."""
        for demand in dict.fromkeys(limit.demand for limit in self.every if limit.sort is Sort.COUNT):
            if tally := tallied(self.members, demand):
                yield demand, tally

    def reach(self, inside: int, outside: int) -> int:
        """The cells of all the limits that these hit."""
        singly = self.members.sets.singly
        return union(
            self._reach.get((cell, is_in), 0)
            for cells, is_in in ((inside, True), (outside, False))
            for cell in singly(cells)
        )

    def hit_by(self, inside: int, outside: int) -> Iterator[Limit]:
        """Some may come twice."""
        for cells, is_in in ((inside, True), (outside, False)):
            for cell in self.members.sets.singly(cells):
                yield from self._hit_by.get((cell, is_in), ())
