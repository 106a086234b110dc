"""The parts that empty borders join, and what keeps two parts out of one region."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import cached_property

from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.view import Part, View


class Apart(Enum):
    """Why two parts are in different regions."""

    WALL = auto()
    TWINS = auto()
    TOO_BIG = auto()


class WalledView(View):
    def __init__(self, regions: Regions, walls: Walls, pairs: Mapping[int, int], state: State) -> None:
        super().__init__(regions.sets, regions.layout.digits.variables, state, regions.every_layout)
        self.walls = walls
        self.marked: dict[int, list[tuple[int, int]]] = {OPEN: [], EMPTY: [], LINE: []}
        # The cells that a region could leave to the right, and downwards.
        self._right = self._down = 0
        for edge, pair in pairs.items():
            self.marked[self.placed[edge]].append((edge, pair))
            if self.placed[edge] != LINE and pair & pair >> 1:
                self._right |= pair & -pair
            elif self.placed[edge] != LINE:
                self._down |= pair & -pair
        self._held = [self.sets.set_of(cells) for cells in regions.members(self.placed)]
        self._digits_in = {held: sum(1 << digit for digit in self.written(held)) for held in self._held}
        self._walled = {
            held: sum({pair & ~held for _, pair in self.marked[LINE] if pair & held}) for held in self._held
        }

    def _parts(self) -> list[Part]:
        rooms = (
            sum(other for other in self._held if other == held or not self.apart(held, other)) for held in self._held
        )
        return [Part(self.sets.cells(held)[0], held, room) for held, room in zip(self._held, rooms, strict=True)]

    def apart(self, held: int, other: int) -> Apart | None:
        if self._walled[held] & other:
            return Apart.WALL
        if self._digits_in[held] & self._digits_in[other]:
            return Apart.TWINS
        return Apart.TOO_BIG if (held | other).bit_count() > self.size else None

    @cached_property
    def part_at(self) -> dict[int, Part]:
        return {cell: part for part in self.parts for cell in self.sets.cells(part.held)}

    def borders(self, value: int, one: int, other: int) -> list[int]:
        """Those with this mark between the two sets, or within one if they are the same."""
        return [edge for edge, pair in self.marked[value] if pair & one and pair & other and not pair & ~(one | other)]

    def together(self, part: Part, cells: int) -> list[Fact]:
        is_anchor = not cells & ~self.sets.bit[part.anchor]
        return [] if is_anchor else [has(edge, EMPTY) for edge in self.borders(EMPTY, part.held, part.held)]

    def footing(self, part: Part) -> list[Fact]:
        return self.together(part, part.held)

    def twins(self, part: Part, other: Part) -> tuple[int, list[int]]:
        here, there = self.written(part.held), self.written(other.held)
        digit = min(here.keys() & there.keys())
        return digit, [here[digit], there[digit]]

    def why_out(self, part: Part, cell: int) -> list[Fact]:
        other = self.part_at[cell]
        facts, why = self.footing(part) + self.footing(other), self.apart(part.held, other.held)
        if why is Apart.WALL:
            return [*facts, has(self.borders(LINE, part.held, other.held)[0], LINE)]
        digit, cells = self.twins(part, other) if why is Apart.TWINS else (0, [])
        return [*facts, *(has(self.digits[cell], digit) for cell in cells)]

    def step(self, cells: int) -> int:
        right, down, pitch = self._right, self._down, self.sets.pitch
        return ((cells & right) << 1 | cells >> 1 & right | (cells & down) << pitch | cells >> pitch & down) & ~cells

    def fence(self, part: Part, area: int, but: int = 0) -> list[Fact]:
        walls = self.borders(LINE, area, self.sets.beside(area) & ~but & ~self.step(area))
        return [*super().fence(part, area, but), *(has(edge, LINE) for edge in walls)]

    def joining(self, part: Part, cells: int) -> list[Fact]:
        return [has(edge, EMPTY) for edge in self.borders(OPEN, part.held, cells & ~part.held)]

    def barring(self, part: Part, cells: int) -> list[Fact]:
        return [has(edge, LINE) for edge in self.borders(OPEN, part.held, cells & ~part.held)]

    def cells_marked(self, part: Part, facts: Iterable[Fact]) -> int:
        return self.sets.set_of(cell for fact in facts for cell in self.walls.cells(variable_of(fact))) & ~part.held

    def _crossed(self, layout: int) -> Iterator[Fact]:
        yield from (has(edge, EMPTY) for edge, pair in self.marked[EMPTY] if 0 != layout & pair != pair)
        yield from (has(edge, LINE) for edge, pair in self.marked[LINE] if layout & pair == pair)

    def _sifted(self, layouts: list[int]) -> list[int]:
        return [layout for layout in layouts if next(self._crossed(layout), None) is None]

    def objections(self, part: Part, layout: int) -> list[tuple[Fact, ...]]:
        return [(fact,) for fact in self._crossed(layout)] or super().objections(part, layout)
