"""Digits on a grid that is not square, and in regions of any sizes."""

import random
from itertools import pairwise

import pytest
from harness.proofs import Audit
from harness.samples import solutions_of

import deduce
from deduce.engine.facts import bits, has, lacks
from deduce.engine.state import State
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

LATIN = {"mechanics": ["houses"]}
REGIONS = {"mechanics": [{"houses": {"regions": True}}]}
LOOSE_JIGSAW = {"extends": "jigsaw", "grid": {"square": False, "full-regions": False}}
BLANK_3X5 = ["....."] * 3


def puzzle(rules, grid, **keys):
    return deduce.load({"ruleset": rules, "grid": grid, **keys})


@pytest.mark.parametrize(
    ("grid", "answer"),
    [
        (["12.", "2.."], [[1, 2, 3], [2, 3, 1]]),
        (["12", "2.", ".."], [[1, 2], [2, 3], [3, 1]]),
    ],
)
def test_the_digits_fill_the_longer_side(grid, answer):
    solve = deduce.solve(puzzle(LATIN, grid))
    assert solve.answer == {"digits": answer}
    assert not deduce.verify(solve).problems


def test_a_tall_grid_reads_digits_and_pencil_marks_past_its_width():
    grid = [["10", "."], *([".", "."] for _ in range(9))]
    game = Game(puzzle(LATIN, grid, candidates=". 2,9,10" + " ." * 18))
    assert bits(State.start(game.model).candidates[1]) == [2, 9]


def test_a_square_grid_may_still_come_on_one_line():
    assert deduce.solve(puzzle(LATIN, "12.2.....")).answer == {"digits": [[1, 2, 3], [2, 3, 1], [3, 1, 2]]}


def test_bare_text_is_not_cut_into_squares_if_the_rules_say_oblong():
    text = "1...\n....\n....\n....\n2...\n....\n....\n....\n"
    assert len(deduce.load_all(text, rules=LATIN)) == 2
    (whole,) = deduce.load_all(text, rules=LATIN | {"grid": {"square": False}})
    assert len(whole.to_dict()["grid"].splitlines()) == 8


def test_progress_may_be_an_oblong_grid():
    hint = deduce.hint(puzzle(LATIN, ["12.", "2.."]), progress="123\n23.\n")
    assert hint.steps[-1].conclusions == ("r2c3=1",)


def test_a_short_house_need_not_hold_a_digit():
    """Region A has one place left for a 1, and one free cell, but neither forces anything."""
    short = puzzle(REGIONS, ["2....", ".....", "....."], regions=["AABBB", "CCCDD", "EEEEE"])
    assert not deduce.hint(short, technique="hidden-single", every=True).steps
    assert deduce.check(short).solutions == 2


def test_a_short_house_forbids_a_repeat():
    solve = deduce.solve(puzzle(REGIONS, ["2....", ".2...", "....."], regions=["AABBB", "CADDD", "EEEEE"]))
    assert solve.contradiction.text == "Region A has two 2s, in r1c1 and r2c2."
    assert solve.contradiction.rules == ("region A",)


@pytest.mark.parametrize(
    ("technique", "candidates", "conclusions", "rules"),
    [
        ("naked-pair", "12 . . . .  12 . . . .  . . . . .", {"r3c1<>1", "r3c1<>2"}, {"column 1"}),
        ("claiming", ". . 2345 2345 2345  . . . . .  . . . . .", {"r2c2<>1"}, {"row 1", "region A"}),
        (
            "x-wing",
            ". 2345 2345 2345 .  . 2345 2345 2345 .  . . . . .",
            {"r3c1<>1", "r3c5<>1"},
            {"row 1", "row 2", "column 1", "column 5"},
        ),
    ],
)
def test_patterns_strike_digits_from_short_houses(technique, candidates, conclusions, rules):
    position = puzzle(REGIONS, BLANK_3X5, regions=["AABBB", "CADDD", "EEEEE"], candidates=candidates)
    game = Game(position)
    state = State.start(game.model)
    ((_, pattern),) = game.ladder(only=[technique]).techniques
    (finding,) = pattern.every(state)
    assert set(map(game.model.spell, finding.conclusions)) == conclusions
    assert set(finding.argue(state, finding.conclusions).grounds.rules) == rules


def uneven_regions(rows, columns, rng):
    """Runs of random lengths along a path that snakes through the grid."""
    path = [(row, column) for row in range(rows) for column in range(columns)[:: -1 if row % 2 else 1]]
    cuts = [0]
    while cuts[-1] < len(path):
        cuts.append(cuts[-1] + rng.randint(1, max(rows, columns)))
    label = {place: f"R{start}" for start, end in pairwise(cuts) for place in path[start:end]}
    return [[label[row, column] for column in range(columns)] for row in range(rows)]


@pytest.mark.parametrize(("rows", "columns"), [(5, 7), (7, 4), (6, 6)])
def test_every_technique_is_sound_with_regions_of_any_sizes(rows, columns):
    rng, audit = random.Random(rows), Audit(enough=5)
    for _ in range(20):
        blank = puzzle(LOOSE_JIGSAW, ["." * columns] * rows, regions=uneven_regions(rows, columns, rng))
        game = Game(blank)
        ladder = game.ladder()
        for solution in solutions_of(blank)[:1]:
            state = State.start(game.model)
            for cell, digit in enumerate(solution):
                if rng.random() < 0.15:
                    state.write(has(cell, digit))
                for other in bits(state.candidates[cell] & ~(1 << digit)):
                    if rng.random() < 0.6:
                        state.write(lacks(cell, other))
            found = [(rung, finding) for rung, pattern in ladder.techniques for finding in first_few(pattern, state)]
            with Oracle(game, for_proofs=True) as oracle:
                audit.findings(game, oracle, state, found, rng)
    assert not audit.faults, audit.faults[0]
    assert {"naked-pair", "claiming", "x-wing", "xyz-wing", "alternating-chain", "als-xz"} <= set(+audit.proved)


def first_few(pattern, state):
    return [finding for unit in range(len(pattern.units())) for finding in pattern.find(state, unit)][:4]


def test_uniqueness_is_not_argued_where_a_house_is_short():
    oblong = puzzle({"extends": "sudoku", "grid": {"square": False}}, ["......"] * 5)
    unique = [pattern for _, pattern in Game(oblong).ladder().techniques if pattern.assumes_unique]
    assert unique
    assert not any(pattern.units() for pattern in unique)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"genre": "jigsaw", "grid": BLANK_3X5, "regions": ["AAAAA", "BBBBB", "CCCCC"]}, "must be square"),
        ({"genre": "chaos", "grid": BLANK_3X5}, "must be square"),
        ({"genre": "jigsaw", "grid": ["..."] * 3, "regions": ["AAB", "CCC", "DDD"]}, "two cells, but each needs 3"),
        ({"genre": "sudoku", "grid": ["...."] * 4, "regions": ["AAAB", *["CCDD"] * 2, "EEEE"]}, "each needs 4"),
        ({"ruleset": {"mechanics": [{"houses": {"diagonals": True}}]}, "grid": BLANK_3X5}, "must be square"),
        ({"ruleset": REGIONS, "grid": BLANK_3X5, "regions": ["AAAAA", "ABBBB", "CCCCC"]}, "six cells, too many"),
        ({"ruleset": LATIN, "grid": ["6....", ".....", "....."]}, "a digit from 1 to 5"),
    ],
)
def test_a_wrong_shape_is_refused(fields, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.load(fields)
