"""A few cells of a region that must be in one piece, such as a tetromino, and the ways in which it can lie."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.polyominoes import Shape, shape_name, shape_of
from deduce.engine.argument import Grounds
from deduce.engine.words import Place
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Limit, Limits
from deduce.mechanics.written.connection.members import Members, is_same_test
from deduce.reasoning.terms.areas import Area, SameShape
from deduce.reasoning.terms.tests import Not, conjuncts_of

_LARGEST = 6
# Its placings are not listed if its size to the fourth, times its region's cells, passes this.
_MOST_WORK = 40_000
_NOUNS = {1: "single cell", 2: "domino", 3: "tromino", 4: "tetromino", 5: "pentomino", 6: "hexomino"}
# Larger shapes have no names by which a sentence could tell them apart.
_LARGEST_NAMED = 5
# Shapes of these sizes are called by letters.
LETTERED_SIZES = (4, 5)


class Rivalry(NamedTuple):
    """If the cells that it `needs` are in, the piece and the `other` must differ in shape, or else must match."""

    other: "Piece"
    needs: int
    must_match: bool
    demand: Demand

    def is_broken(self, sure: int, shape: Shape, others: Shape) -> bool:
        return not self.needs & ~sure and (shape == others) != self.must_match


class Piece:
    """`members` are those of the whole grid. A *placing* is the set of cells that the piece covers."""

    def __init__(self, join: Join, limits: Limits, cells: int, sizes: Sequence[int], counts: Sequence[Demand]) -> None:
        self.members = members = limits.members
        self.cells = cells
        self.sizes = sizes
        self.grounds = Grounds.of(demand.grounds for demand in (join.demand, *counts))
        self.noun = _NOUNS.get(sizes[0], "piece") if len(sizes) == 1 else "piece"
        self._join = join
        hit = dict.fromkeys(limits.hit_by(cells, cells))
        self.limits = [limit for limit in hit if limit.demand not in counts]
        self.rivalries: list[Rivalry] = []
        self.neighbours: list[Piece] = []
        self._shapes: dict[int, Shape] = {}
        self._sets = members.sets

    @cached_property
    def place(self) -> Place:
        """Its region."""
        rules = self.members.rules
        if rules.statement.uses_regions:
            region = rules.printed.region_of[self._sets.cell(self.cells)]
            if self._sets.set_of(region.cells) == self.cells:
                return rules.names.region(region)
        subject = rules.names.subject(self._join.demand.subject)
        cells = tuple(self._sets.cells(self.cells))
        return subject if subject.cells == cells else Place(f"the cells of {subject.name}", subject.role, cells)

    @cached_property
    def _listed(self) -> dict[int, Limit | None]:
        """Each placing, with any block that it fills all by itself."""
        blocks = [limit for limit in self.limits if limit.is_full_block and not limit.inside & ~self.cells]
        found: dict[int, Limit | None] = {}
        within = self.cells
        for start in self._sets.singly(self.cells):
            for size in self.sizes:
                for placing in self._sets.grown(start, within, size):
                    found[placing] = next((limit for limit in blocks if not limit.inside & ~placing), None)
            within &= ~start
        return found

    @cached_property
    def placings(self) -> list[int]:
        return [placing for placing, block in self._listed.items() if not block]

    @cached_property
    def blocks(self) -> dict[int, Limit]:
        """The placings that no one would try, since they are a banned block."""
        return {placing: block for placing, block in self._listed.items() if block}

    def fitting(self, sure: int, room: int) -> list[int]:
        held, barred = sure & self.cells, self.cells & ~room
        return [placing for placing in self.placings if placing & held == held and not placing & barred]

    def is_whole(self, held: int, room: int) -> bool:
        """Whether it can have no more cells than these."""
        return held.bit_count() == self.sizes[-1] or (held.bit_count() in self.sizes and held == self.cells & room)

    def why_no_block(self, sure: int, room: int) -> Grounds:
        held = sure & self.cells
        return Grounds.of(
            block.grounds for placing, block in self.blocks.items() if placing & held == held and not placing & ~room
        )

    def shape(self, placing: int) -> Shape:
        if placing not in self._shapes:
            self._shapes[placing] = shape_of(map(self._sets.grid.locate, self._sets.cells(placing)))
        return self._shapes[placing]

    def shape_called(self, placing: int) -> str:
        """Such as "an L"."""
        shape = self.shape(placing)
        if len(shape) == 3:
            is_straight = any(len({*places}) == 1 for places in zip(*shape, strict=True))
            return "a straight tromino" if is_straight else "a bent tromino"
        if len(shape) not in LETTERED_SIZES:
            return f"a {_NOUNS[len(shape)]}"
        return shape_name(shape).removesuffix(f" {self.noun}")

    @cached_property
    def reads(self) -> int:
        """The cells whose marks can rule out a placing at a glance."""
        cells = self.cells
        for limit in self.limits:
            cells |= limit.cells
        for rivalry in self.rivalries:
            cells |= rivalry.other.cells | rivalry.needs
        return cells


def _cells_of(area: Area, members: Members) -> int:
    """Its cells, if it is just a part of the members' area. Otherwise none."""
    is_part = all(is_same_test(test, members.own.get(cell)) for cell, test in area.tests.items())
    return members.sets.set_of(area.tests) if is_part else 0


def _can_list(sizes: Sequence[int], cells: int) -> bool:
    if not sizes or 0 in sizes:
        return False
    largest = max(sizes)
    return largest <= _LARGEST and largest**4 * cells.bit_count() <= _MOST_WORK


def pieces_of(joins: Sequence[Join], limits: Limits) -> list[Piece]:
    members, demands = limits.members, limits.members.rules.demands
    counts: dict[int, dict[Demand, Sequence[int]]] = {}
    for demand, tally in limits.tallies():
        counts.setdefault(tally.cells, {})[demand] = tally.numbers
    pieces: dict[int, Piece] = {}
    for join in joins:
        cells = _cells_of(join.members.area, members)
        if own := counts.get(cells):
            sizes = sorted(set.intersection(*map(set, own.values())))
            if _can_list(sizes, cells):
                pieces[cells] = Piece(join, limits, cells, sizes, [*own])
    for piece, rivalry in _rivalries(members, pieces, demands):
        piece.rivalries.append(rivalry)
    for piece in pieces.values():
        piece.neighbours = [
            each for each in pieces.values() if each.cells & piece.reads and not each.cells & piece.cells
        ]
    return [*pieces.values()]


def _rivalries(
    members: Members, pieces: dict[int, Piece], demands: Sequence[Demand]
) -> Iterator[tuple[Piece, Rivalry]]:
    for demand in demands:
        test = demand.test
        same = test.test if isinstance(test, Not) else test
        if not isinstance(same, SameShape):
            continue
        conditions = conjuncts_of(demand.guard)
        by_cell = {members.cell_of.get(each.variables[0], -1): each for each in conditions if each.variables}
        needs = _cells_of(Area(members.sets, by_cell), members)
        one, other = (pieces.get(_cells_of(area, members)) for area in (same.one, same.other))
        if not one or not other or one.cells & other.cells or needs.bit_count() != len(conditions):
            continue
        if max(*one.sizes, *other.sizes) <= _LARGEST_NAMED:
            yield one, Rivalry(other, needs, same is test, demand)
            yield other, Rivalry(one, needs, same is test, demand)
