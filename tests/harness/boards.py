"""Random boards for the genres in which more than the size is fixed before the clues are."""

from deduce.board.grid import DIRECTIONS, Grid, point_name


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
