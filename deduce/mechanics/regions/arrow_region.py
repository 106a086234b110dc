"""What is known of regions that arrows name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from operator import and_
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.engine.argument import Grounds
from deduce.engine.english import count, counted, letters, listing, plural
from deduce.engine.facts import Fact, bits, has, lacks, union, variable_of
from deduce.engine.rules import Rules
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, Clause, Place
from deduce.mechanics.regions.extent import Arrow, Extent
from deduce.mechanics.regions.listing import Lister
from deduce.mechanics.regions.membership import region_name
from deduce.mechanics.regions.region import Asked, Misfit, Position, Region, region_rule
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of, needed
from deduce.reasoning.count import Span, squeezed

_MOST_REMEMBERED = 20_000


class Alike(NamedTuple):
    """A region's layouts that give one count."""

    layouts: list[int]
    in_any: int
    in_all: int


# By count; None if the layouts are too many to list.
Table = dict[int, Alike] | None


class Arrows:
    """What outlives a position."""

    def __init__(self, sets: CellSets, membership: range, ahead: Mapping[int, int], rules: Rules) -> None:
        # For each cell, the variable that says which region it is in.
        self.membership = membership
        # For each arrow, the cells that are level with it or further on.
        self.ahead = ahead
        self.at = {cell: Arrow(sets, cell, cells) for cell, cells in ahead.items()}
        self.rules = rules
        # By a region's anchor, cells and room. Trials meet the same ones again and again.
        self.tables: dict[tuple[int, int, int], Table] = {}


class ArrowPosition(Position):
    def __init__(self, sets: CellSets, digits: range, lister: Lister, state: State, arrows: Arrows) -> None:
        super().__init__(sets, digits, lister, state)
        self.arrows = arrows

    @cached_property
    def regions(self) -> list["ArrowRegion"]:
        held, room = [0] * self.size, [0] * self.size
        for bit, variable in zip(self.sets.bit, self.arrows.membership, strict=True):
            for index in bits(self.candidates[variable]):
                room[index] |= bit
            if self.placed[variable] != OPEN:
                held[self.placed[variable]] |= bit
        arrows = enumerate(self.arrows.ahead)
        return [ArrowRegion(self, index, arrow, held[index], room[index]) for index, arrow in arrows]

    def misfit(self, area: int, taken: int = 0) -> Misfit | None:
        """The regions of its own arrows must stay inside it, and only the one that closes it off can get in."""
        inside = [arrow for arrow in self.arrows.ahead if area & self.sets.bit[arrow]]
        spare = area.bit_count() - len(inside) * self.size
        if 0 <= spare <= taken:
            return None
        involved = inside if spare < 0 else list(self.arrows.ahead)
        rules = [region_rule(self.sets.grid, arrow) for arrow in involved]
        if spare < 0:
            names = listing(region.letter for region in self.regions if region.anchor in inside)
            return Misfit(f"too small a space for {plural(len(inside), 'region')} {names}", rules)
        words = f"with only {counted(len(inside), 'arrow')}" if inside else "with no arrow"
        if taken:
            words += f", and the region has only {count(taken)} left to add"
        return Misfit(words, rules)


class Side(NamedTuple):
    """The cells ahead of an arrow, or behind it; and of those, its region's own and all that it might have."""

    is_ahead: bool
    cells: int
    known: int
    possible: int

    @property
    def name(self) -> str:
        return "ahead of" if self.is_ahead else "behind"

    @property
    def span(self) -> Span:
        return Span(self.known.bit_count(), self.possible.bit_count())


class ArrowRegion(Region):
    position: ArrowPosition

    def __init__(self, position: ArrowPosition, index: int, arrow: int, held: int, room: int) -> None:
        super().__init__(position, arrow, held, room)
        self.index = index
        self._arrows = position.arrows
        self._ahead = position.arrows.ahead[arrow]
        # The arrow's digit variable, and its candidates.
        self.arrow = position.digits[arrow]
        self.counts = bits(position.candidates[self.arrow])
        # All that is known of its cells and its arrow.
        self.key = index, held, room, position.candidates[self.arrow], position.placed[self.arrow]

    @property
    def name(self) -> str:
        return region_name(self.index)

    @property
    def letter(self) -> str:
        return letters(self.index).upper()

    def _having(self, cells: int) -> list[Fact]:
        return [has(self._arrows.membership[cell], self.index) for cell in self.sets.cells(cells)]

    def why_held(self, cells: int) -> Grounds:
        return Grounds(self._having(cells & ~self.sets.bit[self.anchor]))

    def why_out(self, cell: int) -> Grounds:
        variable = self._arrows.membership[cell]
        owner = self.position.placed[variable]
        if owner == OPEN:
            return Grounds([lacks(variable, self.index)])
        return Grounds() if cell in self._arrows.ahead else Grounds([has(variable, owner)])

    def joining(self, cells: int) -> list[Fact]:
        return self._having(cells & self.room & ~self.held)

    def barring(self, cells: int) -> list[Fact]:
        undecided = self.sets.cells(cells & self.room & ~self.held)
        return [lacks(self._arrows.membership[cell], self.index) for cell in undecided]

    def marked(self, facts: Iterable[Fact]) -> int:
        return self.sets.set_of(variable_of(fact) - self._arrows.membership.start for fact in facts)

    def supposing(self, layout: int) -> list[Fact]:
        return self.joining(layout)

    def adding(self, cells: int) -> Place:
        """The cells, drawn as only supposed to be in it."""
        return replace(self.sets.at(cells, CASE), supposed=tuple(self.joining(cells)))

    def count(self, layout: int) -> int:
        return (layout & self._ahead).bit_count()

    def why_counts(self) -> Grounds:
        return Grounds(clues=[self.sets.grid.name(self.anchor)])

    def arrow_place(self) -> Place:
        """The arrow's cell, with its digit or pencil marks on show."""
        return Place(self.sets.grid.name(self.anchor), CLUE, (self.anchor,), (self.arrow,))

    def called(self, grounds: Grounds) -> Place:
        if not grounds.clues or len(self.counts) == self.size:
            return self.place()
        least, most = self.counts[0], self.counts[-1]
        is_run = len(self.counts) > 2 and len(self.counts) == most - least + 1
        digits = f"{least} to {most}" if is_run else listing(self.counts, "or")
        return replace(self.place(), variables=(self.arrow,), aside=f"whose arrow is {digits}")

    def why_differs(self, other: "ArrowRegion") -> Sequence[str]:
        """A rule that makes the two arrows' digits differ, if there is one."""
        return self._arrows.rules.parting(self.arrow, other.arrow)[:1]

    @cached_property
    def extent(self) -> Extent:
        return self._arrows.at[self.anchor].extent(self.held, self.room, self.counts[0], self.counts[-1])

    def why_measured(self, holds: Callable[[Extent], bool]) -> tuple[Grounds, Extent]:
        """The fewest marks under which a measurement still `holds`, and the extent that they alone leave."""
        extent, ground = self.extent, self.position.lister.open_ground(self.anchor)
        for least, most in (1, self.size), (1, extent.most), (extent.least, self.size):
            if holds(extent.counting(least, most)):
                extent = extent.counting(least, most)
                break

        def fenced(marks: int) -> Extent:
            return extent.arrow.extent(self.held, ground & ~marks, extent.least, extent.most)

        # A cell that another region has is plainer to see than one that is only crossed off for this.
        marks = ground & ~self.room
        owned = sum(other.held for other in self.others())
        for spared in marks, marks & ~fenced(0).counting(1, self.size).reach, marks & ~owned:
            if marks & spared and holds(fenced(marks & ~spared)):
                marks &= ~spared
        cells = [*self.sets.singly(marks & ~owned), *self.sets.singly(marks & owned)]
        marks = sum(needed(cells, lambda kept: holds(fenced(sum(kept)))))
        grounds = self.why_held(self.held) + self.why_shaped() + Grounds.of(map(self.why_out, self.sets.cells(marks)))
        if extent.least > 1 or extent.most < self.size:
            grounds += self.why_counts_only(range(extent.least, extent.most + 1))
        return grounds, fenced(marks)

    def why_counts_only(self, allowed: Sequence[int]) -> Grounds:
        """That the arrow's digit is one of these."""
        gone = [digit for digit in range(1, self.size + 1) if digit not in allowed]
        placed = self.position.placed[self.arrow]
        if gone and placed != OPEN:
            return Grounds([has(self.arrow, placed)]) + self.why_counts()
        return Grounds(lacks(self.arrow, digit) for digit in gone) + self.why_counts()

    @cached_property
    def table(self) -> Table:
        """Its layouts by their count."""
        tables, key = self._arrows.tables, (self.anchor, self.held, self.room)
        if key not in tables:
            if len(tables) > _MOST_REMEMBERED:
                tables.clear()
            tables[key] = None if self.layouts is None else self._by_count(self.layouts)
        return tables[key]

    def _by_count(self, layouts: list[int]) -> dict[int, Alike]:
        by_count: dict[int, list[int]] = {}
        for layout in layouts:
            by_count.setdefault((layout & self._ahead).bit_count(), []).append(layout)
        return {digit: Alike(alike, union(alike), reduce(and_, alike)) for digit, alike in sorted(by_count.items())}

    def _suiting(self) -> list[Alike]:
        return [alike for digit, alike in (self.table or {}).items() if self.counts[0] <= digit <= self.counts[-1]]

    def unavoidable(self) -> int:
        """Like `suspect`, this only spares measurements that would find nothing. It is never a reason."""
        return reduce(and_, (alike.in_all for alike in self._suiting()), self.room)

    def suspect(self) -> int:
        """The cells of its room that no layout has; or all of them, if the layouts are not listed."""
        return reduce(and_, (~alike.in_any for alike in self._suiting()), self.room)

    @cached_property
    def counted_layouts(self) -> list[int] | None:
        if self.table is None:
            return None
        return [layout for digit, alike in self.table.items() if digit in self.counts for layout in alike.layouts]

    def why_counted(self, asked: Asked) -> Grounds:
        wrong = {self.count(layout) for layout in self.layouts or () if asked(layout)}.difference(self.counts)
        grounds = self.why_layouts(lambda layout: asked(layout) and self.count(layout) not in wrong)
        if wrong:
            grounds += self.why_counts_only([digit for digit in range(1, self.size + 1) if digit not in wrong])
        return grounds

    @cached_property
    def sides(self) -> tuple[Side, Side]:
        """Ahead, then behind."""
        ahead, behind = self._ahead, self.sets.everywhere & ~self._ahead
        return (
            Side(True, ahead, self.held & ahead, self.room & ahead),
            Side(False, behind, self.held & behind, self.room & behind),
        )

    @cached_property
    def limits(self) -> Span:
        """The least and most that the arrow could count."""
        ahead, _ = squeezed([side.span for side in self.sides], Span(self.size, self.size))
        return ahead

    def why_side_counts(self, side: Side) -> Grounds:
        """The arrow says how many are behind it only by way of the region's size."""
        return self.why_counts() if side.is_ahead else self.why_counts() + self.why_sized()

    def why_no_more_room(self, side: Side) -> Grounds:
        return Grounds.of(map(self.why_out, self.sets.cells(side.cells & ~side.possible)))

    def limit(self, is_least: bool) -> Outcome:
        """Why it counts at least, or at most, what `limits` says: one side has so many, or the other lacks room."""
        side, other = self.sides if is_least else reversed(self.sides)
        if side.span.least >= self.size - other.span.most:
            known = self.sets.at(side.known, PATTERN).called(count(side.span.least))
            words = Clause(self.place(), "have", known, side.name, "its arrow")
            return Outcome(words, self.why_held(side.known) + self.why_side_counts(side))
        shut = self.why_no_more_room(other)
        room = f"room for only {count(other.span.most)}" if other.possible else "no room"
        words = Clause(self.place(), "have", marks_of(shut, BLOCKER, room), other.name, "its arrow")
        return Outcome(words, shut + self.why_side_counts(other))
