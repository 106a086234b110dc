"""Random regions, and small changes to them. A partition is a label for each cell."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Literal, NamedTuple

from deduce.board.grid import Grid, cells_by_label

Partition = tuple[int, ...]
_SWAPS_PER_CELL = 12
# How fast uneven regions grow.
_UNEVEN = (1, 1, 1, 2, 3, 8)
_FAVOUR_FOR_SMALL = 0.8


class Style(NamedTuple):
    # The mean number of cells in a region.
    size: float
    form: Literal["even", "uneven", "equal", "rectangles"]


def members_of(partition: Sequence[int]) -> list[tuple[int, ...]]:
    """In reading order."""
    return [*map(tuple, cells_by_label(partition).values())]


def is_connected(grid: Grid, cells: Collection[int]) -> bool:
    unseen = set(cells)
    unopened = [unseen.pop()] if unseen else []
    while unopened:
        found = unseen.intersection(grid.neighbours(unopened.pop()))
        unseen -= found
        unopened += found
    return not unseen


def random_partition(grid: Grid, style: Style, rng: Random) -> Partition:
    count = max(2, round(len(grid.cells) / style.size))
    if style.form == "equal":
        return _equal(grid, round(style.size), rng)
    if style.form == "rectangles":
        rooms = [tuple(grid.cells)]
        while len(rooms) < count:
            room = rng.choices(rooms, [(len(each) - 1) ** 3 for each in rooms])[0]
            rooms.remove(room)
            rooms += _cut(grid, room, rng)
        return _relabelled([0] * len(grid.cells), rooms)
    return _relabelled([0] * len(grid.cells), _grown(grid, grid.cells, count, style, rng))


def _relabelled(partition: Sequence[int], regions: Sequence[Collection[int]]) -> Partition:
    labels = [*partition]
    for label, cells in enumerate(regions, max(partition) + 1):
        for cell in cells:
            labels[cell] = label
    return tuple(labels)


def _grown(grid: Grid, cells: Sequence[int], count: int, style: Style, rng: Random) -> list[list[int]]:
    """From random seeds. The smallest grows first, unless they are to be uneven."""
    regions = [[seed] for seed in rng.sample(cells, count)]
    vigour = [rng.choice(_UNEVEN) if style.form == "uneven" else rng.uniform(1, 1.3) for _ in regions]
    free = set(cells).difference(*regions)
    growing = [*range(count)]
    while growing:
        index = min(growing, key=lambda each: (len(regions[each]) - 1) / vigour[each])
        beside = [other for cell in regions[index] for other in grid.neighbours(cell) if other in free]
        if beside:
            regions[index].append(cell := rng.choice(beside))
            free.remove(cell)
        else:
            growing.remove(index)
    return regions


def _equal(grid: Grid, size: int, rng: Random) -> Partition:
    """Lengths of one winding strip, which then trade cells."""
    strip = [cell for row in range(grid.rows) for cell in grid.row(row)[:: -1 if row % 2 else 1]]
    regions = [set(strip[start : start + size]) for start in range(0, len(strip), size)]
    borders = grid.borders()
    for _ in range(_SWAPS_PER_CELL * len(strip)):
        given, beside = rng.sample(rng.choice(borders), 2)
        one, other = (next(region for region in regions if cell in region) for cell in (given, beside))
        if one is not other:
            traded = {given, rng.choice(sorted(cell for cell in other if not one.isdisjoint(grid.neighbours(cell))))}
            if is_connected(grid, one ^ traded) and is_connected(grid, other ^ traded):
                one ^= traded
                other ^= traded
    return _relabelled([0] * len(strip), regions)


def _cut(grid: Grid, room: Sequence[int], rng: Random) -> list[tuple[int, ...]]:
    """A rectangle, as two. They are seldom long and thin."""
    first, last = grid.locate(min(room)), grid.locate(max(room))
    cuts = []
    for axis in (0, 1):
        for line in range(first[axis], last[axis]):
            near = tuple(cell for cell in room if grid.locate(cell)[axis] <= line)
            cuts.append([near, tuple(cell for cell in room if cell not in near)])
    return rng.choices(cuts, [min(_squareness(grid, part) for part in cut) ** 3 for cut in cuts])[0]


def _squareness(grid: Grid, room: Sequence[int]) -> float:
    """A rectangle's shorter side over its longer."""
    sides = [len(set(line)) for line in zip(*map(grid.locate, room), strict=True)]
    return min(sides) / max(sides)


def _is_rectangle(grid: Grid, cells: Collection[int]) -> bool:
    rows, columns = (set(line) for line in zip(*map(grid.locate, cells), strict=True))
    return len(rows) * len(columns) == len(cells)


def shifted(grid: Grid, partition: Partition, cell: int, rng: Random) -> Partition | None:
    """The cell joins a region beside it, with any cells that its going cuts off. It leaves two or more behind."""
    labels = [partition[other] for other in grid.neighbours(cell) if partition[other] != partition[cell]]
    left = [other for other in grid.cells if partition[other] == partition[cell] and other != cell]
    if not labels or len(left) < 2:
        return None
    kept = _piece(grid, rng.choice(left), left)
    if len(kept) < 2:
        return None
    moved, label = {cell, *left}.difference(kept), rng.choice(labels)
    # Small regions are what a solver starts from, so cells mostly go from those to larger ones.
    if partition.count(label) + len(moved) <= len(left) and rng.random() < _FAVOUR_FOR_SMALL:
        return None
    return tuple(label if each in moved else old for each, old in enumerate(partition))


def carved(grid: Grid, partition: Partition, cell: int, liked: Collection[int], size: int, rng: Random) -> Partition:
    """With a new region round the cell, of `liked` cells if it can. It takes in any that it would cut off."""
    new = [cell]
    while len(new) < size:
        beside = [other for each in new for other in grid.neighbours(each) if other not in new]
        new.append(rng.choice([other for other in beside if other in liked] or beside))
    for region in members_of(partition):
        if left := [each for each in region if each not in new]:
            kept = max((_piece(grid, start, left) for start in left), key=len)
            new += [each for each in left if each not in kept]
    return _relabelled(partition, [new])


def _piece(grid: Grid, start: int, cells: Collection[int]) -> list[int]:
    found = [start]
    for member in found:
        found += [other for other in grid.neighbours(member) if other in cells and other not in found]
    return found


def redrawn(grid: Grid, partition: Partition, cell: int, style: Style, rng: Random) -> Partition | None:
    """The cell's region and some beside it are pooled, and parted anew."""
    pool = [other for other in grid.cells if partition[other] == partition[cell]]
    beside = sorted({partition[other] for each in pool for other in grid.neighbours(each)} - {partition[cell]})
    if style.form == "equal" or not beside:
        return None
    joining = rng.sample(beside, 1 if style.form == "rectangles" else min(len(beside), rng.randint(1, 2)))
    wider = [*pool, *(other for other in grid.cells if partition[other] in joining)]
    if style.form == "rectangles":
        room = wider if _is_rectangle(grid, wider) else pool
        return _relabelled(partition, _cut(grid, room, rng)) if len(room) > 2 else None
    count = max(1, int(len(wider) / style.size + rng.random())) if rng.random() < 0.5 else len(joining) + 1
    return _relabelled(partition, _grown(grid, wider, count, style, rng))
