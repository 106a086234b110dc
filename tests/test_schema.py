"""The JSON Schema describes every record."""

import json
from dataclasses import fields
from pathlib import Path

import pytest
from harness.schema import SCHEMA, check_record
from jsonschema import Draft202012Validator, ValidationError

import deduce

SAVED = Path(__file__).parent / "saved"
BROKEN, OPEN, HIDDEN = "11" + "." * 14, "1" + "." * 15, "12....3....4...."
RESULTS = ["Step", "Case", "Contradiction", "Chapter", "Rating"]
RESULTS += [f"{kind}Result" for kind in ("Solve", "Rate", "Hint", "Check", "Generate", "Verify")]
# These are checked beside their commands' other tests, which have quick ways to make them.
SLOW = {"course", "discover"}
COMMANDS = [
    ("solve", ["solve", "sudoku-4x4", BROKEN, OPEN, "akari-easy"]),
    ("solve", ["solve", "sudoku-4x4", "--only", "full-house"]),
    ("solve", ["solve", "sudoku-4x4", "--only", "full-house,what-if"]),
    ("rate", ["rate", "sudoku-4x4", BROKEN, OPEN, "1234341221434321"]),
    ("hint", ["hint", "sudoku-4x4", BROKEN]),
    ("hint", ["hint", "sudoku-4x4", "--level", "2"]),
    ("check", ["check", "sudoku-4x4", BROKEN, OPEN, HIDDEN, "--redundant"]),
    ("check", ["check", "sudoku-4x4", "--budget", "1"]),
    ("verify", ["verify", SAVED / "format-1.jsonl"]),
    ("generate", ["generate", "sudoku", "--size", "4x4", "--seed", "1"]),
    ("generate", ["generate", "sudoku", "--size", "4x4", "--seed", "1", "--budget", "1"]),
    ("convert", ["convert", "sudoku-4x4", "--to", "yaml"]),
    ("book", ["book", "sudoku-4x4"]),
    ("leftOut", ["book", BROKEN, "no-such-puzzle"]),
    ("learn", ["learn", "sudoku", "x-wing"]),
    ("practice", ["practice", "sudoku", "hidden-single", "--seed", "1"]),
    ("genre", ["list", "genres", "akari"]),
    ("bundledPuzzle", ["list", "puzzles", "akari"]),
    ("technique", ["list", "techniques", "akari"]),
    ("error", ["solve", "no-such-puzzle"]),
]


def test_it_is_a_schema_and_each_kind_of_record_is_tried():
    Draft202012Validator.check_schema(SCHEMA)
    assert {each["$ref"].rpartition("/")[2] for each in SCHEMA["anyOf"]} == {kind for kind, _ in COMMANDS} | SLOW


@pytest.mark.parametrize(("kind", "command"), COMMANDS, ids=[kind for kind, _ in COMMANDS])
def test_what_a_command_prints(kind, command, cli):
    records = cli(*command, "--json").records
    assert records
    for record in records:
        check_record(record, kind)


@pytest.mark.parametrize("path", sorted({*SAVED.glob("*.jsonl"), *SAVED.rglob("solve*.jsonl")}), ids=lambda p: p.name)
def test_saved_solves(path):
    for line in path.read_text().splitlines():
        check_record(json.loads(line), "solve")


def test_saved_ratings():
    *whole, _cut_short = (SAVED / "release-1/bank/ratings.jsonl").read_text().splitlines()
    for record in map(json.loads, whole):
        check_record(record, "error" if record["status"] == "error" else "rate")


@pytest.mark.parametrize("name", RESULTS)
def test_even_a_rare_field_of_a_result_is_described(name):
    described = SCHEMA["$defs"][name.lower().removesuffix("result")]["properties"]
    assert {field.name for field in fields(getattr(deduce, name))} <= {*described}


def test_it_allows_a_new_key_but_not_a_wrong_one():
    record = deduce.solve("sudoku-4x4").to_dict()
    record["steps"][0]["new"] = 1
    Draft202012Validator(SCHEMA).validate(record)
    with pytest.raises(ValidationError, match="'new' was unexpected"):
        check_record(record, "solve")
    assert not Draft202012Validator(SCHEMA).is_valid(record | {"rating": {"score": "low"}})
