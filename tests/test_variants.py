"""Variant sudoku: every kind of clue is held to the soundness harness. SOUNDNESS_SEEDS=50 makes it a soak."""

import random

import pytest
from harness.proofs import Audit, offers
from harness.samples import BUDGET, positions
from harness.soak import FEWER_SEEDS
from harness.variants import sudoku, variant_sample

import deduce
from deduce.engine.facts import has
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle


@pytest.mark.parametrize("key", [*KINDS, "cages"])
def test_a_kind_of_clue_is_sound_and_checked_alike_in_three_ways(key):
    for seed in FEWER_SEEDS:
        rng = random.Random(f"{key} {seed}")
        sample = variant_sample(
            [key, rng.choice(("renbans", "arrow-sums", "white-dots"))], 9 if seed % 3 == 2 else 6, rng
        )
        game, audit = Game(sample.puzzle), Audit(enough=6, sweep_share=0)
        assert key in sample.puzzle.to_dict()
        assert sample.solutions == [sample.origin]
        ladder, side = game.ladder(), game.board.grid.rows
        with Oracle(game, for_proofs=True) as oracle:
            for state in positions(sample, game, rng):
                audit.position(game, ladder, oracle, state, rng)
            for _ in range(8):
                one, other = rng.sample(range(1, side + 1), 2)
                swapped = [{one: other, other: one}.get(digit, digit) for digit in sample.origin]
                facts, state = [has(*pair) for pair in enumerate(swapped)], State(game.model)
                write_all(state, facts)
                verdict = all(mechanic.check(swapped) for mechanic in game.mechanics)
                assert verdict == bool(oracle.example(facts, game.model.clues, Meter())) == (not offers(ladder, state))
        assert not audit.faults, "\n".join(audit.faults[:3])
        solve = deduce.solve(sample.puzzle, budget=BUDGET)
        assert solve.answer == game.answer(sample.origin) or "budget" in solve.message
        assert not deduce.verify(solve).problems


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"white-dots": ["r1c1 r1c3"]}, "two cells side by side"),
        ({"thermometers": ["r1c1 r1c2 r1c1"]}, "has a cell twice"),
        ({"region-sums": ["r1c1 r1c2 r2c2 r1c1 r2c1"]}, "has a cell twice"),
        ({"quadruples": [{"cells": "r1c1 r1c2 r1c3 r1c4", "digits": 1}]}, "round a corner"),
        ({"renbans": ["r1c1 r7c1"]}, "r7c1"),
        ({"xv": [{"cells": "r1c1 r1c2", "value": 7}]}, "must be X or V"),
        ({"little-killers": [{"cells": "r1c1 r1c2", "value": 7}]}, "one diagonal"),
        ({"sandwiches": [{"at": "left r1"}]}, "value"),
        ({"thermometer": ["r1c1 r1c2"]}, "thermometers"),
    ],
)
def test_a_bad_clue_is_refused_with_its_cause(fields, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        sudoku(6, fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"thermometers": ["r1c1 r1c2 r1c3 r1c4 r2c4"]},
        {"palindromes": ["r1c1 r1c2"]},
        {"sandwiches": [{"at": "left r1", "value": 0}, {"at": "right r1", "value": 5}]},
        {"odd": "r1c1", "even": "r1c1"},
    ],
)
def test_clues_that_cannot_hold_are_explained(fields):
    solve = deduce.solve(sudoku(4, fields))
    assert (solve.status, bool(solve.contradiction)) == ("no-solution", True)
    assert not deduce.verify(solve).problems


def test_a_bulb_of_two_cells_is_a_two_digit_number():
    arrow = {"bulb": "r1c1 r1c2", "cells": "r2c3 r3c3 r3c4"}
    solve = deduce.solve(sudoku(6, {"arrow-sums": [arrow]}))
    assert "r1c1=1" in {f for step in solve.steps for f in step.conclusions}


def test_a_plain_sudoku_keeps_its_own_ladder():
    assert Game(sudoku(4, {})).ruleset.name == "Sudoku"
    assert Game(sudoku(4, {"anti-knight": False})).ruleset.name == "Sudoku"


@pytest.mark.parametrize("key", ["anti-knight", "non-consecutive"])
def test_a_rule_of_the_whole_grid_is_cited_only_where_it_is_used(key):
    solve = deduce.solve(variant_sample([key], 6, random.Random(key)).puzzle)
    cited = [(rule, step) for step in solve.steps for rule in step.rules if rule.startswith(f"{key} at ")]
    assert cited
    for rule, step in cited:
        assert set(rule.removeprefix(f"{key} at ").split(" and ")) <= set(step.cells)


@pytest.mark.parametrize("line", ["r3c1 r3c2 r3c3 r3c4 r3c5 r3c6", "r3c1 r3c2 r3c3 r3c4 r3c5 r4c5 r3c6"])
def test_a_lockout_with_four_different_digits_uses_the_1_and_the_9(line):
    solve = deduce.solve(sudoku(9, {"lockouts": [line]}), max_depth=0)
    forced = {fact for step in solve.steps if step.technique == "forced-digit" for fact in step.conclusions}
    assert forced >= {f"r3c{column}<>{digit}" for column in (7, 8, 9) for digit in (1, 9)}
    assert not deduce.verify(solve).problems


def test_the_terms_of_a_sum_come_in_the_order_of_their_cells():
    solve = deduce.solve(sudoku(9, {"arrow-sums": [{"bulb": "r1c1", "cells": "r2c1 r3c1"}]}, {9: 6}), max_depth=0)
    assert any("r2c1 and r3c1 make at least 6+1 = 7" in step.text for step in solve.steps)
