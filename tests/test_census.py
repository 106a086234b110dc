"""A plain sudoku's shared ladder has short cuts. They must lead just where the techniques alone do."""

import gc
from math import inf
from random import Random

import pytest

import deduce
from deduce.engine import run as engine
from deduce.engine.limits import Meter
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.rulebook.game import Game
from deduce.solving.sharing import ladder_for

# Past this, the rungs take no short cut and long to run.
BELOW = 5.5


def moves(game, ladder):
    log = engine.run(game.model, ladder, lambda *_: [], Meter(), max_depth=0)
    told = [(move.rung, tuple(move.finding.conclusions), move.choices, move.sightings) for move in log.moves]
    return log.status, log.contradiction is None, told


def assert_alike(puzzle, without=(), below=inf):
    game = Game(deduce.load(puzzle))
    shared = ladder_for(game, None, without, below, Meter())
    assert moves(game, shared) == moves(game, game.ladder(None, without, below))


def thinned(side, rng, slips):
    """Part of a full grid, with so many digits changed."""
    width = usual_boxes(side)[:side].count(0)
    digits = rng.sample(range(1, side + 1), side)
    starts = [row * width % side + row * width // side for row in range(side)]
    cells = [
        digits[(start + column) % side] if rng.random() < 0.45 else "." for start in starts for column in range(side)
    ]
    for _ in range(slips):
        cells[rng.randrange(len(cells))] = rng.choice(digits)
    return {"genre": "sudoku", "grid": [cells[start : start + side] for start in range(0, len(cells), side)]}


@pytest.mark.parametrize("without", [(), ("full-house",), ("hidden-single",), ("naked-single", "pointing")])
@pytest.mark.parametrize("name", ["sudoku-chains", "sudoku-what-if"])
def test_a_hard_sudoku_goes_the_same_way(name, without):
    assert_alike(name, without, BELOW)


@pytest.mark.parametrize("side", [4, 6, 7, 8, 9, 12])
def test_open_and_broken_grids_go_the_same_way(side):
    rng = Random(side)
    for slips in (0, 0, 0, 1, 1, 2):
        assert_alike(thinned(side, rng, slips), below=BELOW)


def test_a_rating_leaves_the_collector_as_it_was():
    before = gc.get_threshold(), gc.isenabled()
    assert deduce.rate("sudoku-chains").rating
    assert (gc.get_threshold(), gc.isenabled()) == before
