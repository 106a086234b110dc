"""Rules on groups and on sight, in many spellings: random marks, right or wrong, and all that is then on offer."""

import random
from random import Random

import pytest
from harness.proofs import Audit
from harness.soak import IS_SOAK
from harness.walks import walk

import deduce
from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.engine.state import State
from deduce.mechanics.written.groups.owners import Owners
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.supposed import SupposedSurvey
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.sight.shape import Sight
from deduce.reasoning.blocks.line import line_of
from deduce.reasoning.blocks.misfits import misfit_in
from deduce.reasoning.terms.areas import Extent
from deduce.rulebook.game import Game

TWO = {"cells": ["shaded", "white"]}
THREE = {"cells": ["red", "blue", "white"]}
HOLES = TWO | {"holes": "number"}
DIGITS = TWO | {"digits": 3}
NO_POOL = ("block(2, 2)", "count(shaded, cells) < 4")
APART = ("pair", "not all(shaded, cells)")
JOINED = (None, "connected(white)")
ONE_NUMBER = ("group(white)", "count(number, cells) == 1")

# For each: the file's keys, its rules as (each, must, if), and the tokens of its clues.
SPELLINGS = {
    "islands": (
        TWO,
        [("number", "number == size(group(white))"), ONE_NUMBER, NO_POOL, (None, "connected(shaded)")],
        "2 3 4 5 ?",
    ),
    "islands by sum": (TWO, [("group(white)", "size(cells) == sum(number, cells)"), ONE_NUMBER, NO_POOL], "2 3 4"),
    "islands by cell": (
        THREE,
        [("number", "size(group(not red)) <= number"), ("not red", "any(number, group(not red))")],
        "2 3 4",
    ),
    "sizes only": (TWO, [("number", "size(group(white)) == number")], "0 2 3 4"),
    "odd sizes": (TWO, [("group(shaded)", "size(cells) in (2, 4)"), ("group(white)", "size(cells) % 2 == 1")], "."),
    "with a clue": (TWO, [("group(shaded)", "size(cells) == 3", "any(number, cells)")], "1"),
    "to the edge": (THREE, [("group(red)", "not all(not edge, cells)"), ("group(blue)", "not any(edge, cells)")], "."),
    "two numbers": (TWO, [("group(white)", "count(number, cells) == 2")], "1"),
    "sum of numbers": (TWO, [("group(white)", "sum(number, cells) <= 4")], "1 2 3"),
    "beside a hole": (HOLES, [("number", "size(group(shaded, beside)) == number"), NO_POOL], "0 2 3 5 ?"),
    "sum of digits": (DIGITS, [("group(shaded)", "sum(digit, cells) == 4")], "1 2"),
    "size by digit": (DIGITS, [("shaded", "size(group(shaded)) == digit")], "1 2"),
    "odd groups": ({"digits": 3}, [("group(odd)", "2 <= size(cells) <= 3")], "1 2"),
    "like digits": ({"digits": 4}, [("cell", "size(group(digit == this.digit)) == digit")], "1 2 3 4"),
    "cave": (
        TWO,
        [("number", "white and run(white, rays) == number - 1"), JOINED, ("group(shaded)", "any(edge, cells)")],
        "2 3 4 5 7",
    ),
    "lower digits": ({"digits": 4, "holes": "number"}, [("number", "run(digit < this.number, rays) == 2")], "2 3 4"),
    "sight": (TWO, [("number", "white and 1 + run(white, rays) == number"), APART, JOINED], "2 3 4 5 6 ?"),
    "sight in parts": (
        THREE,
        [("number", "white and number - 1 == run(not red, horizontal) + run(not red, vertical)")],
        "2 3 5 6",
    ),
    "sight at most": (HOLES, [("number", "size(until(shaded, rays)) <= number"), APART], "1 2 3"),
    "sight if white": (TWO, [("number", "count(white, until(shaded, rays)) >= number", "white")], "2 4 5"),
    "arrows": (THREE | {"holes": "number"}, [("arrow", "count(red, until(blue, ahead)) == number")], "1> 2v 0< 1^"),
    "sum in sight": (DIGITS | {"holes": "number"}, [("hole", "sum(digit, until(shaded, rays)) == number")], "3 5 8"),
    "sight by digit": (DIGITS, [("edge", "run(shaded, rays) == digit")], "1 2"),
    "even sight": (HOLES, [("number", "run(white, first(2, rays)) % 2 == number")], "0 1"),
    "from outside": (TWO, [("outside", "run(shaded, ahead) == number"), NO_POOL], "."),
}


def random_game(name, rng, side):
    keys, rules, tokens = SPELLINGS[name]
    stated = [
        {"say": "A rule holds."} | {key: text for key, text in zip(("each", "must", "if"), rule, strict=False) if text}
        for rule in rules
    ]
    # For these, the oracle goes through the possible groups one by one.
    side = 3 if name in ("sum of digits", "sum of numbers", "with a clue", "odd sizes", "islands by sum") else side
    cells = ["."] * side**2
    for cell in rng.sample(range(side**2), side):
        cells[cell] = rng.choice(tokens.split())
    rows = (" ".join(cells[start : start + side]) for start in range(0, side**2, side))
    puzzle = {"ruleset": {"name": "Trial", **keys, "rules": stated}, "grid": "\n".join(rows)}
    if rules[0][0] == "outside":
        puzzle = {"ruleset": puzzle["ruleset"], "size": [side, side], "top": [1, 3, *[None] * (side - 2)]}
    return Game(deduce.load(puzzle))


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_is_recognised_and_sound(name):
    rng, audit = random.Random(name), Audit(50 if IS_SOAK else 1)
    for _ in range(20 if IS_SOAK else 1):
        game = random_game(name, rng, 5 if IS_SOAK else 4)
        rules = next(mechanic for mechanic in game.mechanics if isinstance(mechanic, WrittenRules))
        assert rules.shape(Groups).surveyors or rules.shape(Sight).viewers
        walk(game, audit, rng, "groups", "sight")
    assert not audit.faults


def test_every_cell_that_parts_a_room_is_a_pinch():
    sets, rng = CellSets(Grid(4, 5)), Random(0)
    for _ in range(200):
        room = max(sets.pieces(sets.set_of(rng.sample(range(20), 14))), key=int.bit_count)
        parting = sum(cell for cell in sets.singly(room) if len([*sets.pieces(room & ~cell)]) > 1)
        assert not parting & ~sets.pinched(room)


def test_a_run_that_can_grow_to_no_number_is_a_misfit():
    misfit = misfit_in(line_of("???#?#.????", (2, 2)))
    assert (misfit.run, misfit.lengths, misfit.or_from) == (range(5, 6), [1], 3)
    assert misfit_in(line_of("???#?#.????", (2, 1))) is None


def test_a_clue_that_starts_with_a_vowel_takes_an():
    rules = [
        {"say": "Anchors are white.", "each": "anchor", "must": "white"},
        {"say": "Each island has an anchor.", "each": "group(white)", "must": "any(anchor, cells)"},
    ]
    ruleset = {"name": "Trial", **TWO, "symbols": {"anchor": "A"}, "rules": rules}
    game = Game(deduce.load({"ruleset": ruleset, "grid": "A . .\n. . ."}))
    written = next(mechanic for mechanic in game.mechanics if isinstance(mechanic, WrittenRules))
    [surveyor] = written.shape(Groups).surveyors
    anchor, between, stray = surveyor.land.sets.bit[:3]
    survey = SupposedSurvey(surveyor.survey(State.start(game.model)), Extent(anchor | stray, anchor | between | stray))
    owners = Owners.of(survey)
    [errand] = owners.errands
    assert owners.needing(errand).parts[1:] == ("must be joined to", "an anchor")
