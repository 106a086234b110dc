"""`verify` must refuse a log that has been tampered with, whatever its answer."""

import json
from pathlib import Path

import pytest

import deduce
from deduce.solving import stepping_stones

SAVED = Path(__file__).parent / "saved"


def first(record, technique):
    return next(step for step in record["steps"] if step["technique"] == technique)


def what_if(record):
    return first(record, "what-if")


def flip(facts):
    facts[0] = facts[0][:-1] + "10"[int(facts[0][-1])]


TAMPERINGS = {
    "does not follow": [
        lambda record: flip(record["steps"][0]["conclusions"]),
        lambda record: record["steps"][0]["clues"].clear(),
        lambda record: first(record, "fulfilled-island")["premises"].clear(),
        lambda record: what_if(record)["steps"][0]["premises"].clear(),
    ],
    "is not known": [
        lambda record: record["steps"].reverse(),
        lambda record: what_if(record)["premises"].clear(),
        lambda record: what_if(record)["steps"].pop(0),
    ],
    "is not a clue": [
        lambda record: record["steps"][0]["clues"].append("r1c1"),
        lambda record: what_if(record)["clues"].clear(),
    ],
    "can all hold": [lambda record: what_if(record)["contradiction"]["premises"].pop()],
    "not the opposite": [lambda record: flip(what_if(record)["conclusions"])],
    "concludes nothing": [lambda record: record["steps"][0]["conclusions"].clear()],
    "not a fact": [lambda record: record["steps"][0]["conclusions"].append("r9c9=1")],
    "no list of": [
        lambda record: record["steps"].insert(0, "step"),
        lambda record: what_if(record).pop("contradiction"),
    ],
    "do not settle": [lambda record: record["steps"].pop()],
    "not those that the steps reach": [
        lambda record: record["answer"]["links"].pop(),
        lambda record: record.pop("answer"),
    ],
    "has one solution": [
        lambda record: record.update(status="no-solution"),
        lambda record: record.update(status="multiple-solutions"),
    ],
}


@pytest.mark.parametrize(("fault", "tamper"), [(fault, how) for fault, ways in TAMPERINGS.items() for how in ways])
def test_tampering_is_refuted(fault, tamper):
    record = deduce.solve("loop-what-if").to_dict()
    tamper(record)
    proof = deduce.verify(record)
    assert proof.refuted >= 1
    assert any(fault in problem for problem in proof.problems)


def test_a_true_step_with_too_small_a_reason_is_refuted_alone():
    record = deduce.solve("sudoku-easy").to_dict()
    first(record, "hidden-single")["premises"].pop()
    proof = deduce.verify(record)
    assert (proof.proved, proof.unproved, proof.refuted) == (len(record["steps"]) - 1, 0, 1)


def test_the_order_of_an_answers_links_does_not_matter():
    record = deduce.solve("meyers-loop-1").to_dict()
    record["answer"]["links"].reverse()
    assert deduce.verify(record).problems == ()


def test_out_of_budget_is_unproved_and_not_refuted():
    solve = deduce.solve("meyers-loop-1")
    proof = deduce.verify(solve, budget=1)
    assert (proof.proved + proof.unproved, proof.refuted) == (len(solve.steps), 0)
    assert proof.unproved


@pytest.mark.parametrize(
    ("record", "cause"),
    [({"id": "x"}, "not a saved solve"), ({"format": 99}, "its format is '99'"), ({"status": "error"}, "no steps")],
)
def test_what_is_not_a_solve_is_an_error(record, cause):
    with pytest.raises(deduce.PuzzleError, match=cause):
        deduce.verify(record)


@pytest.mark.parametrize("path", sorted(SAVED.glob("format-*.jsonl")), ids=lambda path: path.stem)
def test_solves_saved_in_every_released_format_still_verify(path, cli):
    """These files are what users have on disk. Never regenerate them."""
    saved = [json.loads(line) for line in path.read_text().splitlines()]
    run = cli("verify", path, "--json")
    assert run.status == 0
    assert [record["proved"] for record in run.records] == [len(record["steps"]) for record in saved]
    assert [puzzle.to_dict() for puzzle in deduce.load_all(path)] == [record["puzzle"] for record in saved]


def test_a_slow_proof_goes_by_the_cells_that_it_names_and_trusts_none(monkeypatch):
    monkeypatch.setattr(stepping_stones, "_WORK_OF_A_FIRST_TRY", 1)
    record = deduce.solve("nurikabe-easy").to_dict()
    assert deduce.verify(record).proved == len(record["steps"])
    step = next(step for step in record["steps"] if step["premises"])
    step["premises"], step["clues"] = [], []
    assert deduce.verify(record).refuted == 1
