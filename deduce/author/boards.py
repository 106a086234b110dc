"""Random boards, for the genres in which more than the size is fixed before the clues are."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from deduce.board.cellsets import CellSets
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, MOVES, Grid
from deduce.board.tokens import MOON
from deduce.board.walls import SIDE_NAMES
from deduce.engine.english import letters
from deduce.engine.limits import Meter
from deduce.mechanics.trails.mechanic import Trails

Point = tuple[int, int]
_CIRCLES_TRIED = 50


def islands(grid: Grid, rng: Random) -> list[int]:
    """Cells that one network of straight, uncrossed routes can join."""
    found, water = [rng.choice(grid.cells)], set[int]()
    for _ in range(8 * len(grid.cells)):
        way, route = rng.choice(DIRECTIONS), [rng.choice(found)]
        for _ in range(rng.choice((2, 2, 2, 3, 4))):
            cell = grid.neighbour(route[-1], way)
            if cell is None or cell in water or cell in found:
                break
            route.append(cell)
        else:
            if all(other not in found for other in grid.neighbours(route[-1])):
                found.append(route[-1])
                water.update(route[1:-1])
    return found


def galaxies(grid: Grid, cells: Collection[int], rng: Random, meter: Meter) -> dict[Point, list[int]]:
    """A random cut of those cells. Each galaxy is the largest of a few, so that not many are small."""
    free, found = {*cells}, {}
    points = [(y, x) for y in range(2 * grid.rows - 1) for x in range(2 * grid.columns - 1)]
    while free:
        meter.watch_clock()
        points = [point for point in points if free.issuperset(grid.touching(point))]
        point, grown = max(((p, _grown(grid, p, free, rng)) for p in rng.choices(points, k=8)), key=lambda g: len(g[1]))
        free -= {*grown}
        found[point] = grown
    return found


def _grown(grid: Grid, point: Point, free: Collection[int], rng: Random) -> list[int]:
    cells = grid.touching(point)
    for _ in range(rng.randrange(4, 24)):
        cell = grid.neighbour(rng.choice(cells[-4:]), rng.choice(DIRECTIONS))
        if cell is not None and cell in free and cell not in cells:
            row, column = grid.locate(cell)
            if (mirror := grid.cell_at(point[0] - row, point[1] - column)) is not None and mirror in free:
                cells += [cell, mirror]
    return cells


def regions(grid: Grid, rng: Random) -> list[str]:
    """Each cell's label: rows, stirred by swaps that keep every region connected."""
    sets, label = CellSets(grid), [cell // grid.columns for cell in grid.cells]
    members = [sets.set_of(c for c in grid.cells if label[c] == row) for row in range(grid.rows)]
    borders = grid.borders()
    for _ in range(30 * len(grid.cells)):
        one, beside = rng.sample(rng.choice(borders), 2)
        other = rng.choice(sets.cells(members[label[beside]] & sets.beside(members[label[one]])) or [one])
        first, second, moved = label[one], label[other], sets.bit[one] | sets.bit[other]
        parts = members[first] ^ moved, members[second] ^ moved
        if first != second and all(sets.flood(part & -part, part) == part for part in parts):
            label[one], label[other] = second, first
            members[first], members[second] = parts
    return [letters([*dict.fromkeys(label)].index(own)).upper() for own in label]


def arrows(grid: Grid, places: Sequence[int], members: Sequence[Collection[int]], rng: Random) -> dict[str, str]:
    """Directions that give the regions different counts, if a few tries find some."""
    for _ in range(300):
        ways = [rng.choice(DIRECTIONS) for _ in places]
        if len({_ahead(grid, *arrow) for arrow in zip(places, ways, members, strict=True)}) == len(places):
            break
    return {grid.name(place): DIRECTION_NAMES[way] for place, way in zip(places, ways, strict=True)}


def _ahead(grid: Grid, arrow: int, way: int, cells: Collection[int]) -> int:
    axis, sign = way & 1, sum(MOVES[way])
    return sum((grid.locate(cell)[axis] - grid.locate(arrow)[axis]) * sign >= 0 for cell in cells)


def planets(grid: Grid, rng: Random) -> dict[int, str]:
    """The centres of galaxies of three cells or more, with a number that is yet to be chosen; and moons between."""
    free, tokens = set(grid.cells), {}
    while free:
        points = [grid.midpoint(cell, cell) for cell in rng.choices(sorted(free), k=12)]
        cells = max((_grown(grid, point, free, rng) for point in points), key=lambda found: min(len(found), 4))
        free -= set(cells)
        tokens[cells[0]] = "1" if len(cells) > 1 else MOON
    return tokens


def cage_joins(grid: Grid, digits: Sequence[int], rng: Random) -> dict[int, int]:
    """Random cages, as trees: for each cell but a cage's first, the neighbour that it hangs from."""
    free, joins, largest = {*grid.cells}, {}, rng.randint(4, 7)
    while free:
        cells, size = [min(free)], rng.randint(largest - 2, largest)
        for _ in range(3 * size):
            cell = rng.choice(grid.neighbours(parent := rng.choice(cells)))
            if cell in free and len(cells) < size and digits[cell] not in [digits[other] for other in cells]:
                cells.append(cell)
                joins[cell] = parent
        free -= {*cells}
    return joins


def cages(grid: Grid, digits: Sequence[int], joins: dict[int, int]) -> list[dict[str, Any]]:
    members: dict[int, list[int]] = {}
    for cell in grid.cells:
        root = cell
        while root in joins:
            root = joins[root]
        members.setdefault(root, []).append(cell)
    return [{"sum": sum(digits[c] for c in cells), "cells": [*map(grid.name, cells)]} for cells in members.values()]


def circles(trails: Callable[[list[str]], Trails], grid: Grid, values: Sequence[int], rng: Random) -> dict[str, Any]:
    """Each circle that keeps the trails legal, and all the signposts that are then true."""
    chosen: list[str] = []
    for cell in rng.sample(grid.cells, _CIRCLES_TRIED):
        if trails([*chosen, grid.name(cell)]).check(values) and (values[cell] != grid.rows or rng.random() < 0.2):
            chosen.append(grid.name(cell))
    visited, side = {cell for path in trails(chosen).paths(values) or () for cell in path}, grid.rows
    signposts = []
    for way, end in enumerate(SIDE_NAMES):
        for at in range(side):
            line = grid.cells[at * side : (at + 1) * side] if way & 1 else grid.cells[at::side]
            if values[line[-(sum(MOVES[way]) > 0)]] == len(visited.intersection(line)):
                signposts.append(f"{end} {'cr'[way & 1]}{at + 1}")
    return {"circles": chosen, "signposts": signposts}
