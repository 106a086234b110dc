"""Random cages. By custom a killer has no digits, so the clues to leave out are cuts that part a cage in two."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from deduce.board.grid import Grid
from deduce.engine.limits import Meter
from deduce.mechanics.cages.mechanic import Cages
from deduce.mechanics.setting import BaseDraft, ListedClue, Parts, Setter, Slot

# Cages as trees: for each cell but a cage's first, the neighbour that it hangs from.
Parents = dict[int, int]
# Each puzzle draws its largest size from between these.
_LARGEST_CAGE = (4, 7)
_SPREAD_OF_SIZES = 2
_TRIES_PER_CELL = 3


def random_trees(grid: Grid, digits: Sequence[int], rng: Random) -> Parents:
    free = set(grid.cells)
    parents = {}
    largest = rng.randint(*_LARGEST_CAGE)
    while free:
        cage = [min(free)]
        size = rng.randint(largest - _SPREAD_OF_SIZES, largest)
        for _ in range(_TRIES_PER_CELL * size):
            parent = rng.choice(cage)
            cell = rng.choice(grid.neighbours(parent))
            if cell in free and len(cage) < size and all(digits[cell] != digits[other] for other in cage):
                cage.append(cell)
                parents[cell] = parent
        free.difference_update(cage)
    return parents


def cages_of(grid: Grid, digits: Sequence[int], parents: Parents) -> list[dict[str, Any]]:
    """As a puzzle lists them."""
    members: dict[int, list[int]] = {}
    for cell in grid.cells:
        root = cell
        while root in parents:
            root = parents[root]
        members.setdefault(root, []).append(cell)
    return [
        {"sum": sum(digits[cell] for cell in cage), "cells": [grid.name(cell) for cell in cage]}
        for cage in members.values()
    ]


def _cut(cell: int) -> Slot:
    """The one that parts the cell from its parent."""
    return "cut", str(cell)


class CageSetter(Setter[Cages]):
    keys_drawn = ("cages",)
    allows_symmetry = False

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        draft.board["cages"] = []
        return True

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        draft.notes["cages"] = parents = random_trees(draft.grid, draft.solution, rng)
        if parents:
            draft.clues = {_cut(cell): "" for cell in parents}

    def print_clues(self, draft: BaseDraft, parts: Parts) -> Parts:
        parents: Parents = draft.notes["cages"]
        if not parents:
            return parts
        uncut = {cell: parent for cell, parent in parents.items() if _cut(cell) not in parts}
        cuts = {_cut(cell) for cell in parents}
        others = {slot: part for slot, part in parts.items() if slot not in cuts}
        return others | {"cages": cages_of(draft.grid, draft.solution, uncut)}

    def listed_clues(self, fields: Mapping[str, Any]) -> Iterator[ListedClue]:
        """A cage stays when its sum goes."""
        cages = fields.get("cages", [])
        for index, cage in enumerate(cages):
            if cage.get("sum") is not None:
                rest = [*cages[:index], {"cells": cage["cells"]}, *cages[index + 1 :]]
                yield ListedClue(cage["cells"][0], f"{cage['sum']} cage", "cages", rest)


SETTERS = {Cages: CageSetter}
