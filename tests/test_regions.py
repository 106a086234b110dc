"""What the measurements of an arrow's region claim, held against plain searches of small random boards."""

import random
from itertools import combinations

import networkx
import pytest

import deduce
from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.mechanics.regions.extent import Arrow, Part, Trouble
from deduce.reasoning.distances import Ruler

SIDE = 5
GRID = Grid(SIDE, SIDE)
SETS = CellSets(GRID)
PLANE = networkx.Graph(GRID.borders())


def connected_sets(cells, largest):
    """Every connected set of the cells, up to a size."""
    found = level = {frozenset([cell]) for cell in cells}
    for _ in range(largest - 1):
        level = {group | {more} for group in level for cell in group for more in PLANE[cell] if more in cells}
        found = found | level
    return [SETS.set_of(group) for group in found]


def random_extent(seed):
    rng = random.Random(seed)
    cell = rng.choice(GRID.cells)
    axis, sign = rng.randrange(2), rng.choice((1, -1))
    ahead = [other for other in GRID.cells if sign * (GRID.locate(other)[axis] - GRID.locate(cell)[axis]) >= 0]
    arrow = Arrow(SETS, cell, SETS.set_of(ahead))
    arrow.has_piece = seed % 4 > 0
    near = [other for other, steps in networkx.shortest_path_length(PLANE, cell).items() if steps <= 3]
    held = arrow.bit | SETS.set_of(rng.sample(near, rng.choice((0, 0, 1, 2))))
    room = held | SETS.set_of(other for other in GRID.cells if rng.random() < 0.7)
    least, most = sorted(rng.choices(range(1, SIDE + 1), k=2))
    return arrow.extent(held, room, least, most)


def layouts_of(extent):
    arrow = extent.arrow
    if arrow.has_piece:
        pieces = connected_sets(set(SETS.cells(extent.room & ~arrow.bit)), SIDE - 1)
        shapes = [piece | arrow.bit for piece in pieces if piece & SETS.beside(arrow.bit)]
    else:
        shapes = connected_sets(set(SETS.cells(extent.room)), SIDE)
    whole = [cells for cells in shapes if cells.bit_count() == SIDE and cells & extent.held == extent.held]
    return [cells for cells in whole if extent.least <= (cells & arrow.ahead).bit_count() <= extent.most]


@pytest.fixture(scope="module")
def extents():
    return [(extent, layouts_of(extent)) for extent in map(random_extent, range(400))]


@pytest.mark.parametrize("seed", range(20))
def test_a_ruler_gives_just_the_cells_that_so_few_counted_cells_can_link(seed):
    rng = random.Random(seed)
    ground = set(rng.sample([cell for cell in GRID.cells if cell < 3 * SIDE], 11))
    counted, most = SETS.set_of(rng.sample(sorted(ground), 7)), rng.randrange(5)
    stops = [SETS.set_of(rng.sample(sorted(ground), 2)) for _ in range(1 + seed % 2)]
    expected = 0
    for cells in connected_sets(ground, len(ground)):
        if (cells & counted).bit_count() <= most and all(cells & stop for stop in stops):
            expected |= cells
    assert Ruler(SETS, SETS.set_of(ground), counted, most).linkable(stops) == expected


def test_a_region_with_a_shortfall_has_no_layout(extents):
    assert {extent.shortfall.trouble for extent, _ in extents if extent.shortfall} == set(Trouble)
    assert not any(layouts for extent, layouts in extents if extent.shortfall)


def test_every_layout_is_within_reach_and_has_the_gates_and_a_route_of_each_of_its_cells(extents):
    checked = 0
    for extent, layouts in extents:
        for layout in layouts[:10]:
            assert not layout & ~extent.reach
            for cell in SETS.singly(layout & ~extent.held):
                assert not extent.gates(cell) & ~layout
                assert any(not route & ~layout for route in extent.routes(cell))
                checked += 1
    assert checked > 1000


def test_the_numbers_that_a_shortfall_gives_are_so(extents):
    for extent, _ in extents:
        shortfall, arrow = extent.shortfall, extent.arrow
        if shortfall is None:
            continue
        side, fewest, most = {
            Part.WHOLE: (SETS.everywhere, SIDE, SIDE),
            Part.AHEAD: (arrow.ahead, extent.least, extent.most),
            Part.BEHIND: (arrow.behind, SIDE - extent.most, SIDE - extent.least),
        }[shortfall.part]
        ground = PLANE.subgraph(SETS.cells(extent.ground))
        if shortfall.trouble is Trouble.OVERFULL:
            assert (extent.held & side).bit_count() == shortfall.cells.bit_count() > most
        elif shortfall.trouble is Trouble.SHUT_IN:
            areas = [SETS.set_of(area) | arrow.bit for area in networkx.connected_components(ground)]
            assert shortfall.cells in [*areas, arrow.bit]
            assert shortfall.cells.bit_count() < SIDE
        elif shortfall.trouble is Trouble.TOO_FAR:
            for cells in connected_sets(set(ground), SIDE):
                if all(cells & stop.cells for stop in shortfall.stops):
                    assert ((cells | extent.held) & side).bit_count() > most
        elif shortfall.trouble is Trouble.TOO_FEW:
            assert shortfall.cells.bit_count() < fewest
        else:
            stretches = list(networkx.connected_components(ground.subgraph(SETS.cells(side))))
            assert all(((SETS.set_of(stretch) | extent.held) & side).bit_count() < fewest for stretch in stretches)
            for one, other in combinations(map(SETS.set_of, stretches), 2):
                links = (cells for cells in connected_sets(set(ground), SIDE) if cells & one and cells & other)
                assert all(((cells | extent.held) & ~side).bit_count() > SIDE - fewest for cells in links)


def test_a_fence_names_the_cells_on_the_way_and_what_they_close_off():
    arrows = {"r1c1": "left", "r1c3": "left", "r4c3": "right", "r4c4": "left", "r5c1": "up"}
    puzzle = {"genre": "compass-construction", "grid": "." * 25, "arrows": arrows}
    texts = [step.text for step in deduce.hint(puzzle, technique="fence", every=True).steps]
    [text] = (text for text in texts if text.startswith("To get to r2c1, region B"))
    assert "go through r2c2" in text
    assert "close off two cells round r1c1, too small a space for region A" in text
