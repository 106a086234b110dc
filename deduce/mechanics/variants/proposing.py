"""Finds variant clues that are true of a solution. It knows only their shapes, and the mechanic tests each one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from deduce.board.grid import Grid
from deduce.mechanics.variants.kinds import KINDS, Shape

Entry = Any
_WALKS, _SHORTEST, _LONGEST = 40, 3, 6


class Proposer:
    """`is_true` tests one entry. No two lines, marks or groups share a cell."""

    def __init__(self, grid: Grid, digits: Sequence[int], is_true: Callable[[str, Entry], bool], rng: Random) -> None:
        self._grid = grid
        self._digits = digits
        self._is_true = is_true
        self._rng = rng
        self._free = set(grid.cells)
        self._taken: set[object] = set()

    def entry(self, key: str) -> Entry | None:
        """One more, in a place of its own."""
        for place, entry in self._candidates(key):
            if place not in self._taken and self._is_true(key, entry):
                self._taken.add(place)
                if KINDS[key].shape in (Shape.LINE, Shape.ARROW, Shape.CELLS, Shape.GROUP, Shape.CLONE):
                    self._free.difference_update(place)
                return entry
        return None

    def _names(self, cells: Sequence[int]) -> list[str]:
        return [*map(self._grid.name, cells)]

    def _shuffled(self, items: Sequence[Any]) -> list[Any]:
        return self._rng.sample(items, len(items))

    def _candidates(self, key: str) -> Iterator[tuple[Any, Entry]]:
        grid, digits = self._grid, self._digits
        match KINDS[key].shape:
            case Shape.CELLS:
                yield from (((cell,), grid.name(cell)) for cell in self._shuffled(sorted(self._free)))
            case Shape.DOT:
                for pair in self._shuffled(grid.borders()):
                    value = {"value": sum(digits[cell] for cell in pair)} if KINDS[key].needs_value else {}
                    yield pair, {"cells": self._names(pair), **value}
            case Shape.QUADRUPLE:
                for cell in self._shuffled([cell for cell in grid.cells if all(grid.locate(cell))]):
                    block = (cell - grid.columns - 1, cell - grid.columns, cell - 1, cell)
                    shown = self._rng.sample([digits[each] for each in block], self._rng.randint(2, 4))
                    yield block, {"cells": self._names(block), "digits": shown}
            case Shape.OUTSIDE:
                yield from self._outside()
            case Shape.DIAGONAL:
                yield from self._diagonals()
            case Shape.CLONE:
                yield from self._clones()
            case Shape.GROUP:
                yield from self._groups()
            case _:
                yield from self._lines(key)

    def _outside(self) -> Iterator[tuple[str, Entry]]:
        side = self._grid.rows
        ends = [f"{end}{line}" for end in ("left r", "right r", "top c", "bottom c") for line in range(1, side + 1)]
        for end in self._shuffled(ends):
            yield from ((end, {"at": end, "value": value}) for value in range(side * (side + 1) // 2 + 1))

    def _diagonals(self) -> Iterator[tuple[frozenset[int], Entry]]:
        grid = self._grid
        for slope, start in self._shuffled([*product((1, -1), range(-grid.rows, 2 * grid.rows))]):
            found = (grid.cell_at(row, start + slope * row) for row in range(grid.rows))
            cells = [cell for cell in found if cell is not None][:: self._rng.choice((1, -1))]
            if len(cells) > 1:
                total = sum(self._digits[cell] for cell in cells)
                yield frozenset(cells), {"cells": self._names(cells), "value": total}

    def _clones(self) -> Iterator[tuple[tuple[int, ...], Entry]]:
        pairs = [pair for pair in self._shuffled(self._grid.borders()) if self._free.issuperset(pair)]
        for one in pairs:
            for other in pairs:
                is_alike = [self._digits[cell] for cell in one] == [self._digits[cell] for cell in other]
                if one != other and is_alike and one[1] - one[0] == other[1] - other[0]:
                    yield one + other, {"cells": self._names(one), "copy": self._names(other)}

    def _groups(self) -> Iterator[tuple[tuple[int, ...], Entry]]:
        for start in self._shuffled(sorted(self._free)):
            cells = [start]
            while onward := self._joinable(cells):
                cells.append(self._rng.choice(onward))
            if len(cells) == self._grid.rows:
                yield tuple(cells), {"cells": self._names(cells)}

    def _joinable(self, group: Sequence[int]) -> list[int]:
        """Its free neighbours that have a new digit, once for each cell that they touch."""
        used = {self._digits[cell] for cell in group}
        beside = (other for cell in group for other in self._grid.neighbours(cell))
        return [cell for cell in beside if cell in self._free and self._digits[cell] not in used]

    def _lines(self, key: str) -> Iterator[tuple[tuple[int, ...], Entry]]:
        """The longest of some walks, which take a step that keeps the clue true where there is one."""
        wanted = self._rng.randint(_SHORTEST, _LONGEST)
        best: tuple[int, ...] = ()
        for start in self._shuffled(sorted(self._free) * 2)[:_WALKS]:
            walk: tuple[int, ...] = (start,)
            while len(walk) < wanted and (onward := self._onward(walk)):
                true = [longer for longer in onward if self._is_true(key, {"cells": self._names(longer)})]
                walk = self._rng.choice(true or onward)
                if true and len(walk) >= max(_SHORTEST, len(best) + 1):
                    best = walk
            if len(best) == wanted:
                break
        if best:
            yield best, {"cells": self._names(best)}

    def _onward(self, walk: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Lines may bend at a corner too, but only where none could cross there."""
        grid, (row, column) = self._grid, self._grid.locate(walk[-1])
        steps = grid.neighbours(walk[-1])
        for down, right in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            cell = grid.cell_at(row + down, column + right)
            flanks = grid.cell_at(row + down, column), grid.cell_at(row, column + right)
            if cell is not None and any(flank in self._free and flank not in walk for flank in flanks):
                steps.append(cell)
        return [(*walk, cell) for cell in steps if cell in self._free and cell not in walk]
