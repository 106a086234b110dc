"""Rules on connection, in many spellings: random marks, right or wrong, and all that is then on offer."""

import random

import pytest
from harness.proofs import Audit
from harness.soak import IS_SOAK
from harness.walks import walk

import deduce
from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.barriers import Barriers
from deduce.rulebook.game import Game

TWO = {"cells": ["shaded", "white"]}
THREE = {"cells": ["red", "blue", "white"]}
HOLES = TWO | {"holes": "number"}
WHITE, SHADED = (None, "connected(white)"), (None, "connected(not white)")
APART = ("pair", "count(shaded, cells) < 2")
NO_POOL = ("block(2, 2)", "any(white, cells)")
MIXED = ("block(2, 2)", "count(white, cells) in (1, 2, 3)")
TOUCHING = "borders(cells) == 1 and all(shaded, cells)"
SHAPES = "shape(shaded, head.region) {} shape(shaded, tail.region)"
REGIONS = "A A A B B\nA A A B B\nC C D B B\nC C D D D\nC C D D D"

# For each: what it is recognised as, the file's keys, its rules as (each, must, if), and the tokens of its clues.
SPELLINGS = {
    "holes": ("fields", HOLES, [WHITE, APART], "1 . ."),
    "digits": ("joins", {"digits": 3}, [(None, "connected(odd)"), ("pair", "distinct(digit, cells)")], "."),
    "two layers": ("joins", TWO | {"digits": 2}, [(None, "connected(shaded and digit == 1)")], "."),
    "if white": ("joins", TWO, [("number", "connected(shaded, around)", "white")], "1"),
    "both connected": ("rivals", TWO, [WHITE, SHADED, MIXED], "."),
    "both round holes": ("rivals", HOLES, [WHITE, (None, "connected(shaded)"), MIXED], "1 . ."),
    "through holes": ("joins", HOLES, [SHADED, NO_POOL], "1"),
    "two of three": ("rivals", THREE, [(None, "connected(red) and connected(blue)"), NO_POOL], "."),
    "groups to the edge": ("rivals", TWO, [WHITE, ("group(shaded)", "1 <= count(edge, cells)")], "."),
    "cells to the edge": ("rivals", TWO, [WHITE, ("shaded", "any(edge, group(shaded))")], "."),
    "rooms": (
        "fields",
        TWO,
        [("region", "2 == count(shaded, cells)"), APART, WHITE, ("stretch(white)", "size(cells) < 4")],
        ".",
    ),
    "capes": ("fields", TWO, [("number", "count(white, beside) == number"), WHITE, MIXED], "1 2 ?"),
    "one line": (
        "fields",
        TWO,
        [
            ("number", "white and count(white, beside) < 2 and number - 1 == run(white, rays)"),
            ("white", "count(white, beside) in (0, 2, 3, 4)", "not number"),
            WHITE,
        ],
        "2 3 . .",
    ),
    "borders": (
        "fields",
        TWO,
        [("region", "count(shaded, cells) == 2"), APART, WHITE, ("stretch(white)", "2 > borders(cells)")],
        ".",
    ),
    "tetrominoes": (
        "pieces",
        TWO,
        [
            ("region", "connected(shaded, cells) and 4 == count(shaded, cells)"),
            SHADED,
            NO_POOL,
            ("pair", SHAPES.format("!="), TOUCHING),
        ],
        ".",
    ),
    "matching pieces": (
        "pieces",
        TWO,
        [
            ("region", "connected(shaded, cells) and 2 <= count(shaded, cells) <= 3"),
            ("pair", SHAPES.format("=="), TOUCHING),
        ],
        ".",
    ),
    "red pieces": ("pieces", THREE, [("region", "connected(red, cells) and count(red, cells) == 3"), NO_POOL], "."),
    "twins": (
        "twins",
        TWO,
        [("line", "distinct(number, where(not shaded, cells))"), APART, WHITE],
        "1 2 3 4 5 6 7 ? .",
    ),
    "twins spelt out": (
        "numbered",
        TWO,
        [("white", "not any(white and number == this.number, rays)"), APART, WHITE],
        "1 2 3 4 5 6 7",
    ),
}


def random_game(name, rng):
    _, keys, rules, tokens = SPELLINGS[name]
    stated = [
        {"say": "A rule holds."} | {key: text for key, text in zip(("each", "must", "if"), rule, strict=False) if text}
        for rule in rules
    ]
    has_regions = rules[0][0] == "region"
    side = 5 if has_regions or IS_SOAK else 4
    cells = ["."] * side**2
    for cell in rng.sample(range(side**2), side**2 if "twins" in name else side):
        cells[cell] = rng.choice(tokens.split())
    rows = (" ".join(cells[start : start + side]) for start in range(0, side**2, side))
    puzzle = {"ruleset": {"name": "Trial", **keys, "rules": stated}, "grid": "\n".join(rows)}
    return Game(deduce.load(puzzle | ({"regions": REGIONS} if has_regions else {})))


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_is_recognised_and_sound(name):
    rng, audit = random.Random(name), Audit(40 if IS_SOAK else 2)
    for _ in range(10 if IS_SOAK else 1):
        game = random_game(name, rng)
        rules = next(mechanic for mechanic in game.mechanics if isinstance(mechanic, WrittenRules))
        assert getattr(rules.shape(Connections), SPELLINGS[name][0])
        walk(game, audit, rng, "connection")
    assert not audit.faults


@pytest.mark.parametrize("size", [(1, 6), (2, 5), (7, 6)])
def test_no_cell_that_cuts_the_room_is_missed(size):
    rng, sets = random.Random(0), CellSets(Grid(*size))
    barriers = Barriers(sets)
    for _ in range(40):
        room = sum(cell for cell in sets.bit if rng.random() < 0.7)
        cutting = sum(cell for cell in sets.singly(room) if len([*barriers.sides(room, cell)]) > 1)
        assert not cutting & ~barriers.necks(room, room)
