"""The cells that empty borders join, and what keeps two such sets out of one region."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from deduce.board.cellsets import CellSets, first
from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import components
from deduce.board.walls import Walls
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, Phrase, Series, Words
from deduce.mechanics.regions.listing import Lister
from deduce.mechanics.regions.region import Misfit, Position, Region, region_rule
from deduce.reasoning.citing import one_from_each


class Apart(Enum):
    """Why two sets of cells are in different regions."""

    WALL = auto()
    TWINS = auto()
    TOO_BIG = auto()


class Borders(NamedTuple):
    walls: Walls
    # For each border, the set of the two cells that it parts.
    pairs: Mapping[int, int]

    def joined(self, values: Sequence[int]) -> list[list[int]]:
        """The sets of cells that empty borders join. A cell is the face with the next number, after the outside."""
        _outside, *joined = components(self.walls.round_face, values, (LINE, OPEN))
        return [[face - 1 for face in faces] for faces in joined]


class WalledPosition(Position):
    def __init__(self, sets: CellSets, digits: range, lister: Lister, state: State, borders: Borders) -> None:
        super().__init__(sets, digits, lister, state)
        self.walls = borders.walls
        # By their mark: the borders, each with its pair of cells.
        self.marked: dict[int, list[tuple[int, int]]] = {OPEN: [], EMPTY: [], LINE: []}
        # The cells that a region could leave to the right, and downwards.
        self.open_right = self.open_below = 0
        for edge, pair in borders.pairs.items():
            self.marked[self.placed[edge]].append((edge, pair))
            if self.placed[edge] == LINE:
                continue
            if pair & pair >> 1:
                self.open_right |= first(pair)
            else:
                self.open_below |= first(pair)
        self._joined = [sets.set_of(cells) for cells in borders.joined(self.placed)]
        self._digits_in = {held: sum(1 << digit for digit in self.written(held)) for held in self._joined}
        self._behind_walls = {
            held: sum({pair & ~held for _, pair in self.marked[LINE] if pair & held}) for held in self._joined
        }

    @cached_property
    def regions(self) -> list["WalledRegion"]:
        return [self._region(held) for held in self._joined]

    def _region(self, held: int) -> "WalledRegion":
        room = sum(other for other in self._joined if other & held or not self.apart(held, other))
        return WalledRegion(self, held, room)

    def merged(self, one: int, other: int) -> "WalledRegion":
        """What two sets of cells that are not `apart` would be as one."""
        self._digits_in[one | other] = self._digits_in[one] | self._digits_in[other]
        self._behind_walls[one | other] = self._behind_walls[one] | self._behind_walls[other]
        return self._region(one | other)

    @cached_property
    def region_at(self) -> dict[int, "WalledRegion"]:
        return {cell: region for region in self.regions for cell in self.sets.cells(region.held)}

    def apart(self, held: int, other: int) -> Apart | None:
        if self._behind_walls[held] & other:
            return Apart.WALL
        if self._digits_in[held] & self._digits_in[other]:
            return Apart.TWINS
        return Apart.TOO_BIG if (held | other).bit_count() > self.size else None

    def borders(self, value: int, one: int, other: int) -> list[int]:
        """Those with this mark between the two sets, or within one if they are the same."""
        return [edge for edge, pair in self.marked[value] if pair & one and pair & other and not pair & ~(one | other)]

    def misfit(self, area: int, taken: int = 0) -> Misfit | None:
        """Too small for any cell's region; or too small for two, while one can't have all of `size + 1` cells."""
        cells = area.bit_count()
        if taken or cells == self.size or cells >= 2 * self.size:
            return None
        involved = self.sets.cells(area)[: 1 if cells < self.size else self.size + 1]
        rules = [region_rule(self.sets.grid, cell) for cell in involved]
        return Misfit(f"which regions of {self.size} can't fill", rules)


class Twins(NamedTuple):
    digit: int
    # The digit variables of its two cells.
    cells: tuple[int, int]


class WalledRegion(Region):
    position: WalledPosition

    def __init__(self, position: WalledPosition, held: int, room: int) -> None:
        super().__init__(position, position.sets.cell(held), held, room)

    def why_held(self, cells: int) -> Grounds:
        return self.footing() if cells & ~self.sets.bit[self.anchor] else Grounds()

    def footing(self) -> Grounds:
        return Grounds(has(edge, EMPTY) for edge in self.position.borders(EMPTY, self.held, self.held))

    def twins(self, other: Region) -> Twins:
        here, there = self.position.written(self.held), self.position.written(other.held)
        digit = min(here.keys() & there.keys())
        return Twins(digit, (self.position.digits[here[digit]], self.position.digits[there[digit]]))

    def why_out(self, cell: int) -> Grounds:
        other = self.position.region_at[cell]
        grounds = self.footing() + other.footing() + self.why_sized()
        why = self.position.apart(self.held, other.held)
        if why is Apart.WALL:
            return grounds + Grounds([has(self.position.borders(LINE, self.held, other.held)[0], LINE)])
        if why is Apart.TWINS:
            twins = self.twins(other)
            return grounds + Grounds(has(twin, twins.digit) for twin in twins.cells) + self.why_each_digit()
        return grounds

    def unseen(self, cells: int) -> Words | None:
        """Such as "r1c2 or r3c3 would bring it a second 6". A cell brings all that empty borders join it to."""
        barred: dict[Apart, int] = {}
        twins: set[int] = set()
        for other in dict.fromkeys(self.position.region_at[cell] for cell in self.sets.cells(cells & ~self.room)):
            why = self.position.apart(self.held, other.held)
            assert why is not None
            barred[why] = barred.get(why, 0) | first(other.held & cells)
            if why is Apart.TWINS:
                twins.add(self.twins(other).digit)
        harms = {
            Apart.TWINS: f"bring it a second {listing(sorted(twins), 'or')}",
            Apart.TOO_BIG: "make it too big",
            Apart.WALL: "put a wall inside it",
        }
        reasons = [Phrase(self.sets.at(out, BLOCKER, "or"), "would", harms[why]) for why, out in barred.items()]
        return Series(reasons) if reasons else None

    def step(self, cells: int) -> int:
        right, below, pitch = self.position.open_right, self.position.open_below, self.sets.pitch
        sideways = (cells & right) << 1 | cells >> 1 & right
        up_or_down = (cells & below) << pitch | cells >> pitch & below
        return (sideways | up_or_down) & ~cells

    def flood(self, start: int, within: int) -> int:
        while more := self.step(start) & within:
            start |= more
        return start

    def fence(self, area: int, but: int = 0) -> Grounds:
        walls = self.position.borders(LINE, area, self.sets.beside(area) & ~but & ~self.step(area))
        return super().fence(area, but) + Grounds(has(edge, LINE) for edge in walls)

    def joining(self, cells: int) -> list[Fact]:
        return [has(edge, EMPTY) for edge in self.position.borders(OPEN, self.held, cells & ~self.held)]

    def barring(self, cells: int) -> list[Fact]:
        return [has(edge, LINE) for edge in self.position.borders(OPEN, self.held, cells & ~self.held)]

    def marked(self, facts: Iterable[Fact]) -> int:
        cells = (cell for fact in facts for cell in self.position.walls.cells(variable_of(fact)))
        return self.sets.set_of(cells) & ~self.held

    def supposing(self, layout: int) -> list[Fact]:
        touching = [(edge, pair) for edge, pair in self.position.marked[OPEN] if pair & layout]
        return [has(edge, LINE if pair & ~layout else EMPTY) for edge, pair in touching]

    def _crossed(self, layout: int) -> Iterator[Fact]:
        """The marks that the layout goes against: an empty border on its outline, or a wall inside it."""
        yield from (has(edge, EMPTY) for edge, pair in self.position.marked[EMPTY] if layout & pair not in (0, pair))
        yield from (has(edge, LINE) for edge, pair in self.position.marked[LINE] if layout & pair == pair)

    def _fitting(self, layouts: list[int]) -> list[int]:
        return [layout for layout in super()._fitting(layouts) if next(self._crossed(layout), None) is None]

    def why_unfit(self, layouts: Sequence[int]) -> Grounds:
        crossed = {layout: list(self._crossed(layout)) for layout in layouts}
        marks = one_from_each(facts for facts in crossed.values() if facts)
        return Grounds(marks) + super().why_unfit([layout for layout, facts in crossed.items() if not facts])
