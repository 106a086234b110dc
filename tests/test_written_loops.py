"""Written rules about a loop get their techniques however they are spelt, and every step follows from what it cites."""

from random import Random

import pytest
from harness.proofs import Audit

import deduce
from deduce.engine.facts import variable_of
from deduce.engine.state import State
from deduce.engine.steps import argued, write_all
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Options, Solve

THROUGH_CELLS = {"mechanics": ["single-loop"]}
ALONG_WALLS = {"mechanics": [{"single-loop": {"along": "walls"}}]}
SHADING = {**THROUGH_CELLS, "cells": ["shaded", "white"]}


def rule(each, must):
    return {"say": "It is so.", "each": each, "must": must}


def techniques_used(keys, rules, grid, **printed):
    """Each step is proved on the way, and none may speak of a hole."""
    puzzle = {"ruleset": {"name": "Test", **keys, "rules": rules}, "grid": grid.replace("/", "\n"), **printed}
    solve = Solve(deduce.load(puzzle), Options(max_depth=0))
    game, audit = solve.game, Audit(enough=3)
    state = State.start(game.model)
    with Oracle(game, for_proofs=True) as oracle:
        for move in solve.log.moves:
            finding = move.finding
            audit.findings(game, oracle, state, [(move.rung, finding)], Random(0))
            stated = [*finding.conclusions, *argued(state, finding, finding.conclusions).grounds.premises]
            assert game.model.fixed.keys().isdisjoint(map(variable_of, stated))
            write_all(state, finding.conclusions)
    assert not audit.faults
    return {move.rung.id for move in solve.log.moves}


@pytest.mark.parametrize("must", ["visited", "not (not visited)", "count(visited, cells) == 1"])
def test_a_loop_goes_round_holes(must):
    keys = {**THROUGH_CELLS, "symbols": {"wall": "#"}, "holes": "wall"}
    used = techniques_used(keys, [rule("cell", must)], ". . . ./. # # ./. . . .")
    assert used & {"two-ways-left", "loop-cell-count"}
    assert "by-the-rule" not in used


@pytest.mark.parametrize(
    "tie",
    [
        [rule("cell", "(white and visited) or (shaded and not visited)")],
        [rule("white", "visited"), rule("visited", "not shaded")],
    ],
)
def test_a_corner_keeps_its_neighbours_on_the_loop(tie):
    apart = rule("pair", "count(shaded, cells) < 2")
    assert "would-strand" in techniques_used(SHADING, [*tie, apart], ". . ./. . ./. . .")


@pytest.mark.parametrize("must", ["crossings(cells) == 2", "crossings(cells) in (1, 2, 3)"])
def test_crossings_are_even(must):
    used = techniques_used(THROUGH_CELLS, [rule("region", must)], ". . ./. . ./. . .", regions="a b b\nb b b\nc c c")
    assert "border-crossings" in used


def test_arms_may_count_one_way_only():
    used = techniques_used(THROUGH_CELLS, [rule("number", "number == arm(horizontal)")], "2 . . ./. . . ./. . . .")
    assert {"arm-needs-length", "arms-complete"} <= used


def test_written_sides_get_the_patterns_of_slitherlink():
    assert "corner-clue" in techniques_used(ALONG_WALLS, [rule("number", "number == sides")], "3 . ./. . ./. . 1")


def test_a_count_can_settle_colours():
    rules = [rule("number", "count(inside, around) == number")]
    assert "walls-from-colours" in techniques_used(ALONG_WALLS, rules, "3 . ./. . ./. . .")


def test_a_stalled_solve_with_a_corner_drawn_still_has_solutions():
    ruleset = {"name": "Trial", **THROUGH_CELLS, "rules": [rule("cell", "visited")]}
    result = deduce.solve({"ruleset": ruleset, "grid": "\n".join([". . . . . ."] * 6)}, max_depth=0)
    assert result.status == "multiple-solutions"
