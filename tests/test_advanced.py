"""Sudoku's harder patterns, positions with pencil marks, and the rating."""

import copy
import json
import random

import pytest
from harness.proofs import Audit
from harness.samples import worked_positions
from harness.soak import IS_SOAK
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce
from deduce.engine.state import State
from deduce.mechanics.advanced import techniques as advanced
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

POSITIONS = {technique: puzzle.to_dict() for technique, puzzle in worked_positions("sudoku")}
HARD = ["sudoku-wings", "sudoku-rectangle", "sudoku-chains"]


def cells_of(puzzle):
    return deduce.load(puzzle).to_dict()["grid"].split()


def candidates_of(puzzle):
    state = State.start(Game(deduce.load(puzzle)).model)
    return ["".join(str(digit) for digit in range(1, 10) if marks >> digit & 1) for marks in state.candidates]


def effects(puzzle, technique):
    return {frozenset(step.conclusions) for step in deduce.hint(puzzle, technique=technique, every=True).steps}


@pytest.mark.parametrize("technique", [spec.id for spec in advanced.TECHNIQUES])
def test_instances_are_proved_wherever_they_turn_up(technique):
    audit, rng = Audit(enough=1000), random.Random(technique)
    others = [] if "jellyfish" in technique else rng.sample(sorted(POSITIONS), 6 if IS_SOAK else 2)
    for name in (technique, *others):
        game = Game(deduce.load(POSITIONS[name]))
        state, ladder = State.start(game.model), game.ladder(only=[technique])
        found = [(rung, finding) for rung, pattern in ladder.techniques for finding in pattern.every(state)]
        with Oracle(game, for_proofs=True) as oracle:
            audit.findings(game, oracle, state, rng.sample(found, min(len(found), 10)), rng)
    assert not audit.faults, audit.faults[0]
    assert audit.proved[technique]


def test_uniqueness_is_used_only_where_it_holds_and_is_allowed():
    assert any(step.assumes_unique for step in deduce.solve("sudoku-rectangle").steps)
    without = deduce.solve("sudoku-rectangle", uniqueness=False)
    assert without.status == "solved"
    assert not any(step.assumes_unique for step in without.steps)
    loose = "".join(cells_of("sudoku-rectangle")).replace("1", ".").replace("2", ".")
    assert not any(step.assumes_unique for step in deduce.solve(loose).steps)
    assert not [t for t in deduce.list_techniques("killer") if t.id.startswith(("unique", "bug"))]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda step: step.pop("assumes_unique"), "does not follow"),
        (lambda step: step.update(swappable=step["swappable"][2:]), "could not be swapped"),
        (lambda step: step.update(premises=[]), "does not force its pattern"),
    ],
)
def test_verify_checks_a_uniqueness_step(spoil, cause):
    record = copy.deepcopy(deduce.solve("sudoku-rectangle").to_dict())
    spoil(next(step for step in record["steps"] if step.get("assumes_unique")))
    assert cause in deduce.verify(record).problems[0]


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Y-Wing", "xy-wing"),
        ("2-String Kite", "two-string-kite"),
        ("BUG+1", "bug-plus-1"),
        ("AIC", "alternating-chain"),
    ],
)
def test_a_technique_goes_by_its_usual_names(name, id, cli):
    (record,) = cli("hint", json.dumps(POSITIONS[id]), "--all", "--technique", name, "--json").records
    assert {step["technique"] for step in record["steps"]} == {id}


def test_an_exotic_technique_is_used_only_by_name():
    assert next(t for t in deduce.list_techniques("sudoku") if t.id == "sue-de-coq").exotic
    assert "sue-de-coq" not in deduce.rate(POSITIONS["sue-de-coq"]).rating.techniques
    assert deduce.solve(POSITIONS["sue-de-coq"], only=["sue-de-coq"]).steps[0].technique == "sue-de-coq"


def test_a_library_line_and_a_pencil_mark_grid_hold_the_position():
    position = POSITIONS["xy-chain"]
    marks, givens = candidates_of(position), cells_of(position)
    grid = "".join(g if g != "." else f"+{m}" if len(m) == 1 else "." for g, m in zip(givens, marks, strict=True))
    gone = (f"{d}{i // 9 + 1}{i % 9 + 1}" for i, m in enumerate(marks) if len(m) > 1 for d in "123456789" if d not in m)
    line = f":0702:1:{grid}:{' '.join(gone)}::"
    boxed = "\n".join("| " + " ".join(marks[row : row + 9]) + " |" for row in range(0, 81, 9))
    assert candidates_of(line) == candidates_of(boxed) == marks
    assert cells_of(line) == givens
    assert effects(line, "xy-chain") == effects(boxed, "xy-chain") == effects(position, "xy-chain") != set()


def test_a_chain_in_eureka_notation(cli):
    (step,) = deduce.hint(POSITIONS["xy-wing"], technique="xy-wing").steps
    assert step.eureka.count("=") == 4
    assert step.eureka.endswith(f"=> {', '.join(step.conclusions)}")
    assert step.eureka in cli("hint", json.dumps(POSITIONS["xy-wing"]), "--technique", "xy-wing", "--eureka").prose


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.sampled_from([*HARD, "sudoku-x-wing", "sudoku-pairs"]), st.randoms(use_true_random=True))
def test_the_score_survives_turning_shuffling_and_relabelling(name, rng):
    rows, columns = ([3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)] for _ in "rc")
    label, cells = dict(zip("123456789.", [*rng.sample("123456789", 9), "."], strict=True)), cells_of(name)
    down, across = rng.choice([(9, 1), (1, 9)])
    twin = "".join(label[cells[row * down + column * across]] for row in rows for column in columns)
    assert deduce.rate(twin, uniqueness=False).rating.score == deduce.rate(name, uniqueness=False).rating.score


def test_a_rating_says_where_the_hardest_step_comes():
    solve = deduce.solve("sudoku-chains")
    rating, hardest = solve.rating, solve.steps[solve.rating.hardest_at - 1]
    assert (
        (hardest.technique, hardest.difficulty)
        == (rating.hardest, rating.score)
        == (rating.hardest, max(rating.profile))
    )
    assert sum(rating.techniques.values()) == len(solve.steps)
    assert rating.effort > deduce.rate("sudoku-easy").rating.effort
    repriced = {"extends": "sudoku", "ladder": [{"technique": "x-wing", "difficulty": 3.3}]}
    assert (
        deduce.rate("sudoku-easy", rules=repriced).rating.ladder
        != rating.ladder
        == deduce.rate("sudoku-easy").rating.ladder
    )
