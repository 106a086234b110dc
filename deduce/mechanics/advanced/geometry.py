"""What pattern searches need to know of a board's houses, worked out when it is first asked for."""

from functools import cached_property, lru_cache
from itertools import combinations

from deduce.engine.facts import bits, union
from deduce.mechanics.advanced.overlay import Overlay
from deduce.reasoning.distinct.houses import Layout


class Geometry:
    """A set of cells has a bit for each digit variable."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._masks = [*layout.masks.values()]
        # A memo, from a set of cells to those that see them all.
        self.seen_by_all: dict[int, int] = {}
        # From a digit's places to whether no pattern of that digit can remove one.
        self.is_settled = lru_cache(maxsize=256)(lambda places: Overlay(places, self._masks, layout.sees).is_settled())
        self.seeing_along = lru_cache(maxsize=16384)(self._seeing_along)
        self._stride = layout.digits.variables.stop
        # From a cell's digits to the same bits, a stride apart.
        self._spread = lru_cache(maxsize=1024)(lambda digits: union(1 << at * self._stride for at in bits(digits)))

    def places(self, digits_in: dict[int, int]) -> list[int]:
        """For each digit, the cells that have it. They are gathered end to end in one int, to go a cell at a time."""
        packed, spread, whole = 0, self._spread, (1 << self._stride) - 1
        for cell, digits in digits_in.items():
            packed |= spread(digits) << cell
        return [packed >> digit * self._stride & whole for digit in range(self._layout.digits.side + 1)]

    @cached_property
    def overlaps(self) -> dict[int, list[int]]:
        """For each house's cells, the several that it shares with each of some others."""
        return {own: [own & m for m in self._masks if m != own and (own & m).bit_count() > 1] for own in self._masks}

    @cached_property
    def houses_and_groups(self) -> dict[int, list[int]]:
        """For each cell, a number for each house and group that it is in."""
        numbers, groups_of = dict[object, int](), self._layout.groups_of
        return {
            cell: [numbers.setdefault(house, len(numbers)) for house in (*houses, *groups_of[cell])]
            for cell, houses in self._layout.houses_of.items()
        }

    @cached_property
    def house_and_group_count(self) -> int:
        return len({number for numbers in self.houses_and_groups.values() for number in numbers})

    @cached_property
    def houses_of(self) -> dict[int, int]:
        """For each cell, a bit for each house that it is in."""
        cells = self._layout.digits.variables
        return {cell: sum(1 << at for at, mask in enumerate(self._masks) if mask >> cell & 1) for cell in cells}

    @cached_property
    def most_houses(self) -> int:
        """That any one cell is in."""
        return max(houses.bit_count() for houses in self.houses_of.values())

    @cached_property
    def glimpses(self) -> dict[int, list[tuple[int, int]]]:
        """For each cell, the other houses that it sees into, by index, with the positions that it does not see."""
        found: dict[int, list[tuple[int, int]]] = {cell: [] for cell in self._layout.sees}
        for index, house in enumerate(self._layout.all_houses):
            for cell, seen in self._layout.sees.items():
                unseen = [at for at, other in enumerate(house.cells) if not seen >> other & 1]
                if len(unseen) < len(house.cells) and cell not in house.cells:
                    found[cell].append((index, union(1 << at for at in unseen)))
        return found

    def _seeing_along(self, house: int, positions: int) -> int:
        """The cells that see all these positions along a house, which goes by its index."""
        last = positions.bit_length() - 1
        seen = self._layout.sees[self._layout.all_houses[house].cells[last]]
        return seen & self.seeing_along(house, rest) if (rest := positions ^ 1 << last) else seen

    @cached_property
    def most_fin_lines(self) -> int:
        """How many rows, or columns, a cell sees into by other ways than its own row and column."""
        positions, most = {cell: self._layout.digits.position(cell) for cell in self._layout.sees}, 0
        for cell, seen in self._layout.sees.items():
            own_row, own_column = positions[cell]
            rows, columns = set(), set()
            for other in bits(seen):
                row, column = positions[other]
                if row != own_row and column != own_column:
                    rows.add(row)
                    columns.add(column)
            most = max(most, len(rows), len(columns))
        return most

    @cached_property
    def rectangles(self) -> list[tuple[list[int], int]]:
        """Those that have no corner alone in a house: the corners, and the same as a set."""
        cells, side = self._layout.digits.variables, self._layout.digits.side
        pairs = [*combinations(range(side), 2)]
        every = (
            [cells[row * side + column] for row in rows for column in columns] for rows in pairs for columns in pairs
        )
        found = ((corners, sum(1 << cell for cell in corners)) for corners in every)
        return [(corners, own) for corners, own in found if all((mask & own).bit_count() != 1 for mask in self._masks)]
