"""Random boards for the genres in which more than the size is fixed before the clues are."""

from deduce.board.cellsets import CellSets
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, MOVES, Grid, point_name


def islands(size, rng):
    """Cells that one network of straight, uncrossed routes can join."""
    grid = Grid(*size)
    found, water = [rng.choice(grid.cells)], set()
    for _ in range(3 * len(grid.cells)):
        cell, way, route = rng.choice(found), rng.choice(DIRECTIONS), []
        for _ in range(rng.choice((2, 2, 2, 3, 4))):
            cell = grid.neighbour(cell, way)
            if cell is None or cell in water or cell in found:
                break
            route.append(cell)
        else:
            if all(grid.neighbour(cell, way) not in found for way in DIRECTIONS) or rng.random() < 0.05:
                found.append(cell)
                water.update(route[:-1])
    return found


def centres(size, rng):
    """The centres of a random cut into galaxies."""
    grid = Grid(*size)
    free, found = set(grid.cells), []
    points = [(y, x) for y in range(2 * grid.rows - 1) for x in range(2 * grid.columns - 1)]
    while free:
        galaxies = [_grown(grid, point, free, rng) for point in rng.choices(_fitting(grid, points, free), k=4)]
        point, cells = max(galaxies, key=lambda galaxy: len(galaxy[1]))
        free -= set(cells)
        found.append(point_name(point))
    return found


def _fitting(grid, points, free):
    return [point for point in points if free.issuperset(grid.touching(point))]


def _grown(grid, point, free, rng):
    cells = grid.touching(point)
    for _ in range(rng.randrange(16)):
        cell = grid.neighbour(rng.choice(cells[-4:]), rng.choice(DIRECTIONS))
        if cell in free and cell not in cells:
            row, column = grid.locate(cell)
            if (mirror := grid.cell_at(point[0] - row, point[1] - column)) in free:
                cells += [cell, mirror]
    return point, cells


def regions(size, rng):
    """Rows, stirred by swaps that keep every region connected."""
    grid, sets = Grid(*size), CellSets(Grid(*size))
    label = [cell // grid.columns for cell in grid.cells]
    for _ in range(60 * len(grid.cells)):
        one, other = rng.sample(grid.cells, 2)
        label[one], label[other] = label[other], label[one]
        parts = (sets.set_of(c for c in grid.cells if label[c] == label[cell]) for cell in (one, other))
        if any(len([*sets.pieces(part)]) > 1 for part in parts):
            label[one], label[other] = label[other], label[one]
    return [
        [chr(ord("A") + index) for index in label[start : start + grid.columns]]
        for start in grid.cells[:: grid.columns]
    ]


def arrows(grid, places, regions, rng):
    """Directions that give the regions different counts, if a few tries find some."""
    for _ in range(300):
        ways = [rng.choice(DIRECTIONS) for _ in places]
        counts = {_ahead(grid, *arrow) for arrow in zip(places, ways, regions, strict=True)}
        if len(counts) == len(places):
            break
    return {grid.name(place): DIRECTION_NAMES[way] for place, way in zip(places, ways, strict=True)}


def _ahead(grid, arrow, way, cells):
    axis, sign = way & 1, sum(MOVES[way])
    return sum((grid.locate(cell)[axis] - grid.locate(arrow)[axis]) * sign >= 0 for cell in cells)


def planets(size, rng):
    """The centres of galaxies of three cells or more, with a number that is yet to be chosen; and moons between."""
    grid = Grid(*size)
    free, tokens = set(grid.cells), {}
    while free:
        points = [grid.midpoint(cell, cell) for cell in rng.choices(sorted(free), k=12)]
        _, cells = max((_grown(grid, point, free, rng) for point in points), key=lambda found: min(len(found[1]), 4))
        free -= set(cells)
        tokens[cells[0]] = "1" if len(cells) > 1 else "m"
    return tokens


def cages(grid, digits, rng):
    free, found = set(grid.cells), []
    while free:
        cells = [min(free)]
        for _ in range(rng.choice((2, 3, 4, 6))):
            cell = rng.choice(grid.neighbours(rng.choice(cells)))
            if cell in free and digits[cell] not in [digits[other] for other in cells]:
                cells.append(cell)
        free -= set(cells)
        found.append({"sum": sum(digits[cell] for cell in cells), "cells": [*map(grid.name, cells)]})
    return found


def circles(load, grid, values, rng):
    """Each circle that keeps the trails legal, and all the signposts that are then true."""
    chosen = []
    for cell in rng.sample(grid.cells, 50):
        trails = load({"circles": [*chosen, grid.name(cell)]})
        if trails.check(values) and (values[cell] != 9 or rng.random() < 0.2):
            chosen.append(grid.name(cell))
    visited = {cell for path in load({"circles": chosen}).paths(values) for cell in path}
    ends = {"top c": (0, 1, 9), "bottom c": (72, 1, -9), "left r": (0, 9, 1), "right r": (8, 9, -1)}
    signposts = [
        f"{side}{line + 1}"
        for side, (corner, along, inward) in ends.items()
        for line in range(9)
        if values[first := corner + line * along] == sum(first + step * inward in visited for step in range(9))
    ]
    return {"circles": chosen, "signposts": signposts}
